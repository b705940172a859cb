# Print the most days in a row on which the balance did not change.
n:1..2e5
change[n]:-1e9..1e9
