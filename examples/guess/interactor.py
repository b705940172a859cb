import sys

secret = int(open(sys.argv[1]).read())
for _ in range(4):
    line = sys.stdin.readline().strip()
    if not line.isdigit():
        sys.exit("expected a guess")
    guess = int(line)
    print("=" if secret == guess else "<" if secret < guess else ">", flush=True)
    if secret == guess:
        sys.exit(0)
sys.exit("too many guesses")
