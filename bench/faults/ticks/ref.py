t = int(input())
a, b, c = map(int, input().split())
print(sum(tick for tick in range(t)), 3 * a + 5 * b + c <= 4_321_987)
