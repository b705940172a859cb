n:6..50 s:1e8..1e10; a[n]:1e6..1e9; require distinct(a)
