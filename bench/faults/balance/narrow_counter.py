import array

input()
runs = array.array("H", [0])
for change in map(int, input().split()):
    runs.append(0 if change else runs[-1] + 1)
print(max(runs))
