candle:
  name: Candle
  text: Dim light for 5 squares. It rolls its usage die each dungeon turn that it burns.
  icon: candle
  kind: light
  price: 1
  stack: 5
  usage: {dice: 1, roll: dungeon_turn}
  light: {dim: 5}

torch:
  name: Torch
  text: Bright light for 5 squares, and dim for 5 more. It rolls its usage dice each dungeon turn that it burns.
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
  text: Bright light for 10 squares, and dim for 10 more. It rolls its usage dice each dungeon turn that it burns, and oil refills it.
  icon: lantern-flame
  fragile: true
  kind: light
  price: 25
  stack: 2
  usage: {dice: 2, roll: dungeon_turn, refill: fuel}
  light: {bright: 10, dim: 10}
  fuel: oil_flask
  fine: {price: 1000, dice: 3}
  masterwork: {price: 2000, dice: 4}
