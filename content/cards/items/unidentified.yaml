magic_ring:
  name: Magic Ring
  text: Stands in for a ring that the Ref has yet to reveal. It does nothing itself.
  icon: fire-ring
  kind: unidentified
  stack: 10

magic_wand:
  name: Magic Wand
  text: Stands in for a wand that the Ref has yet to reveal. It does nothing itself.
  icon: crystal-wand
  kind: unidentified
  stack: 2

potion:
  name: Potion
  text: Stands in for a potion that the Ref has yet to reveal. It does nothing itself.
  icon: potion
  kind: unidentified
  stack: 5
