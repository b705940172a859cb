far, a, b = map(int, input().split())
print(far // a + far // b)
