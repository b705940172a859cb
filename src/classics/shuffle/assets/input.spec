# The judge states no bound on the cases or on the length of a log: 20 and 1000 are puri's.
t:1..20
blank
repeat t {
  n:1..100
  repeat n { p[52]:1..52; require distinct(p) }
  repeat 1..1000 until blank { k:1..n }
}
