low, high = 1, 7
for _ in range(4):
    guess = (low + high) // 2
    print(guess, flush=True)
    reply = input()
    if reply == "=":
        break
    low, high = (low, guess - 1) if reply == "<" else (guess + 1, high)
