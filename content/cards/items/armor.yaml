shield:
  name: Shield
  icon: shield
  kind: armor
  price: 15
  ad: 5
  craft: {by: blacksmithing, goal: 15, needs: {iron_bar: 2}}
  text: Its AD takes damage for you while it is in hand.

light_armor:
  name: Light Armor
  icon: vest
  kind: armor
  price: 50
  slots: 2
  suit: true
  ad: 5
  craft: {by: blacksmithing, goal: 10, needs: {animal_part: 20}}
  text: Leather or padding. Worn from the backpack, its AD takes damage for you.

medium_armor:
  name: Medium Armor
  icon: helmet
  kind: armor
  price: 150
  slots: 3
  suit: true
  ad: 10
  craft: {by: blacksmithing, goal: 30, needs: {iron_bar: 4}}
  text: Mail or scales. Worn from the backpack, its AD takes damage for you.

heavy_armor:
  name: Heavy Armor
  icon: knight-helmet
  kind: armor
  price: 400
  slots: 4
  suit: true
  ad: 15
  craft: {by: blacksmithing, goal: 80, needs: {iron_bar: 9}}
  text: Plate. Worn from the backpack, its AD takes damage for you.
