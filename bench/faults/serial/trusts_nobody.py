input()
print("forged")
