secret:1..8
