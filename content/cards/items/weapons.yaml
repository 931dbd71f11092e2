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

mace:
  name: Mace
  icon: spiked-mace
  kind: weapon
  price: 12
  qualities: [pummeling]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: bashing, stat: [strength], melee: 1, t2: 3, t3: 6}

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

axe:
  name: Axe
  icon: axe
  kind: weapon
  price: 12
  qualities: [dismember]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: chopping, stat: [strength], melee: 1, t2: 3, t3: 7}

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

spear:
  name: Spear
  icon: spear-head
  kind: weapon
  price: 12
  qualities: [brutal]
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  attacks:
    - {weapon: stabbing, stat: [strength], melee: 1, t2: 3, t3: 7}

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

longbow:
  name: Longbow
  icon: archer
  kind: weapon
  price: 12
  slots: 2
  craft: {by: blacksmithing, goal: 10, needs: {hickory_log: 1}}
  attacks:
    - {weapon: bow, stat: [agility], ranged: 20, t2: 3, t3: 6, ammo: quiver_of_arrows}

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

steel_knife:
  name: Steel Knife
  base: knife
  price: 510
  material: steel
  craft: {by: blacksmithing, goal: 30, needs: {treated_iron_bar: 3}}

steel_axe:
  name: Steel Axe
  base: axe
  price: 512
  material: steel
  craft: {by: blacksmithing, goal: 30, needs: {treated_iron_bar: 3}}

exploding_greatsword:
  name: Exploding Greatsword
  base: greatsword
  icon: fireball-sword
  price: 2015
  enchantments: [exploding]
  craft: null

vicious_steel_flail:
  name: Vicious Steel Flail
  base: flail
  price: 1015
  material: steel
  enchantments: [vicious]
  craft: null
