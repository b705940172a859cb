n = int(input())
a = list(map(int, input().split()))
best = 1
for first in range(n):
    last = first
    while last + 1 < n and a[last + 1] > a[last]:
        last += 1
    best = max(best, last - first + 1)
print(best)
