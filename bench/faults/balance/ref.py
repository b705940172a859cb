input()
best = run = 0
for change in map(int, input().split()):
    run = 0 if change else run + 1
    best = max(best, run)
print(best)
