print(min(2, int(input()) // (7 * 7) + 1))
