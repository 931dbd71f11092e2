ball_bearings:
  name: Ball Bearings
  icon: circle-of-circles
  kind: trap
  price: 5
  stack: 2

caltrops:
  name: Caltrops
  icon: shuriken
  kind: trap
  price: 5
  stack: 2

bear_trap:
  name: Bear Trap
  icon: bear-trap
  kind: trap
  price: 250
  craft: {by: blacksmithing, goal: 50, uses: 2, needs: {iron_bar: 2}}
