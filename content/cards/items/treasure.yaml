gem:
  name: Gem
  icon: gem
  kind: treasure
  stack: 5

art_object_tiny:
  name: Art Object, Tiny
  icon: gem-pendant
  kind: treasure
  stack: 5

art_object_small:
  name: Art Object, Small
  icon: vase
  kind: treasure
  size: small

art_object_medium:
  name: Art Object, Medium
  icon: trophy
  kind: treasure
  slots: 2
  size: medium
