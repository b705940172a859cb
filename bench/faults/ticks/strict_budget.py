t = int(input())
a, b, c = map(int, input().split())
total = 0
for tick in range(t):
    total += tick
print(total, 3 * a + 5 * b + c < 4_321_987)
