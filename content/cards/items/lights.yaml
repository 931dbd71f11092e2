candle:
  name: Candle
  icon: candle
  kind: light
  price: 1
  stack: 5
  usage: {dice: 1, roll: dungeon_turn}
  light: {dim: 5}

torch:
  name: Torch
  icon: torch
  kind: light
  price: 2
  stack: 2
  usage: {dice: 1, roll: dungeon_turn}
  light: {bright: 5, dim: 5}
  craft: {by: alchemy, goal: 5, needs: {hickory_log: 1}}
  fine: {price: 100, dice: 2, craft_uses: 2, craft_goal: 20}
  masterwork: {price: 200, dice: 3, craft_uses: 3, craft_goal: 40}

lantern:
  name: Lantern
  icon: lantern-flame
  kind: light
  price: 25
  stack: 2
  usage: {dice: 2, roll: dungeon_turn, refill: fuel}
  light: {bright: 10, dim: 10}
  fuel: oil_flask
  fine: {price: 1000, dice: 3}
  masterwork: {price: 2000, dice: 4}
