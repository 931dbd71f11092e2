alteration_stone:
  name: Alteration Stone
  icon: rune-stone
  kind: trait_made
  works: carried

hearty_ration:
  name: Hearty Ration
  icon: roast-chicken
  kind: trait_made
  stack: 6

soothing_candy:
  name: Soothing Candy
  icon: pill
  kind: trait_made
  stack: 10
