alteration_stone:
  name: Alteration Stone
  text: It gives whoever carries it the one gift that its maker chose.
  icon: rune-stone
  kind: trait_made
  works: carried

hearty_ration:
  name: Hearty Ration
  text: A day's food. The rest in which you eat it heals one more wound.
  icon: roast-chicken
  kind: trait_made
  stack: 6
  effects:
    - {when: meal_wounds, add: 1}

soothing_candy:
  name: Soothing Candy
  text: Eat it as a maneuver to stop being weakened, or vulnerable.
  icon: pill
  kind: trait_made
  stack: 10
  abilities:
    - {cost: maneuver, spends: item, do: [{cure: [vulnerable, weakened]}]}
