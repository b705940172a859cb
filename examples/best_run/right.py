input()
here, best = 0, -10**9
for x in map(int, input().split()):
    here = max(here, 0) + x
    best = max(best, here)
print(best)
