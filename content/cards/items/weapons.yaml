hammer:
  name: Hammer
  icon: flat-hammer
  kind: weapon
  price: 10
  stack: 2
  qualities: [light, pummeling]
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}
  attacks:
    - {weapon: bashing, stat: [agility, strength], melee: 1, ranged: 5, t2: 2, t3: 4}
  text: A small bashing weapon for either hand, or for throwing.

mace:
  name: Mace
  icon: spiked-mace
  kind: weapon
  price: 12
  qualities: [pummeling]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: bashing, stat: [strength], melee: 1, t2: 3, t3: 6}
  text: A one-handed bashing weapon that leaves room for a shield.

flail:
  name: Flail
  icon: spikeball
  kind: weapon
  price: 15
  slots: 2
  qualities: [pummeling]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: bashing, stat: [strength], melee: 2, t2: 3, t3: 6}
  text: A two-handed bashing weapon that reaches 2 squares.

maul:
  name: Maul
  icon: large-hammer
  kind: weapon
  price: 15
  slots: 2
  qualities: [pummeling]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: bashing, stat: [strength], melee: 1, t2: 4, t3: 8}
  text: The hardest-hitting bashing weapon. It takes both hands.

handaxe:
  name: Handaxe
  icon: axe-swing
  kind: weapon
  price: 10
  stack: 2
  qualities: [dismember, light]
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}
  attacks:
    - {weapon: chopping, stat: [agility, strength], melee: 1, ranged: 5, t2: 2, t3: 5}
  text: A small chopping weapon for either hand, or for throwing.

axe:
  name: Axe
  icon: axe
  kind: weapon
  price: 12
  qualities: [dismember]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: chopping, stat: [strength], melee: 1, t2: 3, t3: 7}
  text: A one-handed chopping weapon that can take off a limb.

halberd:
  name: Halberd
  icon: halberd
  kind: weapon
  price: 15
  slots: 2
  qualities: [dismember]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: chopping, stat: [strength], melee: 2, t2: 3, t3: 7}
  text: A two-handed chopping weapon that reaches 2 squares.

greataxe:
  name: Greataxe
  icon: battered-axe
  kind: weapon
  price: 15
  slots: 2
  qualities: [dismember]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: chopping, stat: [strength], melee: 1, t2: 4, t3: 9}
  text: The hardest-hitting chopping weapon. It takes both hands.

knife:
  name: Knife
  icon: plain-dagger
  kind: weapon
  price: 10
  stack: 2
  qualities: [disengage, light, parry]
  parry: 2
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}
  attacks:
    - {weapon: slashing, stat: [agility, strength], melee: 1, ranged: 5, t2: 2, t3: 4}
  text: A small slashing weapon that can parry a little, or be thrown.

sword:
  name: Sword
  icon: broadsword
  kind: weapon
  price: 12
  qualities: [disengage, parry]
  parry: 4
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: slashing, stat: [strength], melee: 1, t2: 3, t3: 6}
  text: A one-handed slashing weapon that parries.

glaive:
  name: Glaive
  icon: scythe
  kind: weapon
  price: 15
  slots: 2
  qualities: [disengage, parry]
  parry: 6
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: slashing, stat: [strength], melee: 2, t2: 3, t3: 6}
  text: A two-handed slashing weapon that parries and reaches 2 squares.

greatsword:
  name: Greatsword
  icon: relic-blade
  kind: weapon
  price: 15
  slots: 2
  qualities: [disengage, parry]
  parry: 6
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: slashing, stat: [strength], melee: 1, t2: 4, t3: 8}
  text: The hardest-hitting slashing weapon. It takes both hands, and parries.

stiletto:
  name: Stiletto
  icon: diving-dagger
  kind: weapon
  price: 10
  stack: 2
  qualities: [brutal, light]
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}
  attacks:
    - {weapon: stabbing, stat: [agility, strength], melee: 1, ranged: 5, t2: 2, t3: 5}
  text: A small stabbing weapon for either hand, or for throwing.

spear:
  name: Spear
  icon: spear-head
  kind: weapon
  price: 12
  qualities: [brutal]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: stabbing, stat: [strength], melee: 1, t2: 3, t3: 7}
  text: A one-handed stabbing weapon whose crits deal double.

pike:
  name: Pike
  icon: spear-head
  kind: weapon
  price: 15
  slots: 2
  qualities: [brutal]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: stabbing, stat: [strength], melee: 2, t2: 3, t3: 7}
  text: A two-handed stabbing weapon that reaches 2 squares.

warpick:
  name: Warpick
  icon: mining-diamonds
  kind: weapon
  price: 15
  slots: 2
  qualities: [brutal]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: stabbing, stat: [strength], melee: 1, t2: 4, t3: 9}
  text: The hardest-hitting stabbing weapon. It takes both hands.

shortbow:
  name: Shortbow
  icon: archer
  kind: weapon
  price: 10
  hands: 2
  qualities: [cumbersome]
  craft: {by: blacksmithing, goal: 5, needs: {hickory_log: 1}}
  attacks:
    - {weapon: bow, stat: [agility], ranged: 10, t2: 2, t3: 4, ammo: quiver_of_arrows}
  text: A bow that stows in one slot. It shoots arrows from a hand or belt quiver.

longbow:
  name: Longbow
  icon: archer
  kind: weapon
  price: 12
  slots: 2
  craft: {by: blacksmithing, goal: 10, needs: {hickory_log: 1}}
  attacks:
    - {weapon: bow, stat: [agility], ranged: 20, t2: 3, t3: 6, ammo: quiver_of_arrows}
  text: The bow with the longest range. It shoots arrows from a hand or belt quiver.

crossbow:
  name: Crossbow
  icon: crossbow
  kind: weapon
  price: 15
  slots: 2
  qualities: [reload]
  craft: {by: blacksmithing, goal: 10, needs: {hickory_log: 1}}
  attacks:
    - {weapon: bow, stat: [agility], ranged: 15, t2: 4, t3: 8, ammo: case_of_crossbow_bolts}
  text: The hardest-hitting bow. It shoots bolts, and is loaded between shots.

steel_knife:
  name: Steel Knife
  base: knife
  price: 510
  material: steel
  craft: {by: blacksmithing, goal: 30, needs: {treated_iron_bar: 3}}
  text: A knife that deals 1 more damage.

steel_axe:
  name: Steel Axe
  base: axe
  price: 512
  material: steel
  craft: {by: blacksmithing, goal: 30, needs: {treated_iron_bar: 3}}
  text: An axe that deals 1 more damage.

exploding_greatsword:
  name: Exploding Greatsword
  base: greatsword
  icon: fireball-sword
  price: 2015
  enchantments: [exploding]
  craft: null
  text: A greatsword whose victims burst.

vicious_steel_flail:
  name: Vicious Steel Flail
  base: flail
  price: 1015
  material: steel
  enchantments: [vicious]
  craft: null
  text: A steel flail that is cruel on a crit, and to its wielder on a doom.
