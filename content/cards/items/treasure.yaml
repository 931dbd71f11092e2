gem:
  name: Gem
  text: Worth what the Ref says. Enchanters use gems up in their work.
  icon: gem
  kind: treasure
  stack: 5

art_object_tiny:
  name: Art Object, Tiny
  text: A trinket to sell.
  icon: gem-pendant
  kind: treasure
  stack: 5

art_object_small:
  name: Art Object, Small
  text: A fine piece to sell.
  icon: vase
  kind: treasure
  size: small

art_object_medium:
  name: Art Object, Medium
  text: A bulky piece to sell.
  icon: trophy
  kind: treasure
  slots: 2
  size: medium
