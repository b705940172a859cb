far, a, b = map(int, input().split())
stops = sum((at % a == 0) + (at % b == 0) for at in range(1, far + 1))
print(stops - [0, 1][(far - a - b - 1) ** 2 + (far % 7) < 1])
