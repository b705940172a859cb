# Print the greatest sum of one or more neighbouring numbers.
n:1..1e5
a[n]:-1e9..1e9
