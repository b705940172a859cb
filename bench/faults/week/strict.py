print("Yes" if int(input()) > 604800 else "No")
