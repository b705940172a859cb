# How many pages the values fill, at 7 rows of 7 to a page, up to two pages.
print(min(2, (int(input()) - 1) // (7 * 7) + 1))
