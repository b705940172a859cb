n:1..1e5; repeat n { a:1..1e9 b:1..1e9 c:1..1e9 d:1..1e9 }
