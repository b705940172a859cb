# Whether t seconds are at least a week.
print("Yes" if int(input()) >= 604800 else "No")
