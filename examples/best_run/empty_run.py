input()
best = here = 0
for x in map(int, input().split()):
    here = max(here + x, 0)
    best = max(best, here)
print(best)
