# Print the sum of the ticks below t, and whether a, b and c together are within the budget.
t:1..5e6
a:1..1e6 b:1..1e6 c:1..1e6
