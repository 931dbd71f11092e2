quiver_of_arrows:
  name: Quiver of Arrows
  aka: [Quiver of 20 Arrows]
  icon: arrow-cluster
  kind: ammo
  price: 5
  usage: {dice: 2}
  craft: {by: blacksmithing, goal: 5, needs: {hickory_log: 1}}
  text: Feeds a shortbow or longbow from the belt. Each shot rolls its usage dice.

case_of_crossbow_bolts:
  name: Case of Crossbow Bolts
  aka: [Case of 20 Bolts]
  icon: arrow-flights
  kind: ammo
  price: 5
  usage: {dice: 2}
  craft: {by: blacksmithing, goal: 5, needs: {hickory_log: 1}}
  text: Feeds a crossbow from the belt. Each shot rolls its usage dice.
