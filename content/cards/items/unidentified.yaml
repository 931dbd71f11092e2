magic_ring:
  name: Magic Ring
  icon: fire-ring
  kind: unidentified
  stack: 10

magic_wand:
  name: Magic Wand
  icon: crystal-wand
  kind: unidentified
  stack: 2

potion:
  name: Potion
  icon: potion
  kind: unidentified
  stack: 5
