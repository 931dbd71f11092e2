ration:
  name: Ration
  text: A day's food. A rest does you no good without one.
  icon: meat
  kind: consumable
  price: 2
  stack: 6

animal_feed:
  name: Animal Feed
  text: A day's food for a pet. Bigger animals eat more.
  icon: carrot
  kind: consumable
  price: 1
  stack: 6

oil_flask:
  name: Oil Flask
  text: Fills a lantern, or makes 2 by 2 squares slick. Set alight, the patch burns for 1d6 rounds, and deals 1d6 damage to whoever ends a turn in it.
  icon: flask
  kind: consumable
  price: 5
  stack: 2
  craft: {by: alchemy, goal: 5, needs: {monster_part: 5}}
  abilities:
    - name: Refill Lantern
      cost: maneuver
      spends: item
      if: {carrying: lantern}
      aim: {of: item, if: {gear_is: low_on_fuel}}
      do: [{call: refuel}]
    - name: Pour Oil
      cost: maneuver
      spends: item
      aim: {of: square, range: 1, area: {shape: cube, size: 2}}
      do:
        - zone: Oil
          icon: droplets
          effects:
            - when: entered
              do:
                - resist: agility
                  t1: [{inflict: prone}]
                  t2: [{lasting: Slipping, text: -2 speed., until: turn, harmful: true, effects: [{when: speed, add: -2}]}]
          burns:
            - zone: Burning Oil
              icon: fire
              rounds: 1d6
              light: {bright: 5, dim: 5}
              effects: [{when: turn_end, do: [{damage: 1d6}]}]
        - lasting: Spilled Oil
          text: With a flame in hand, you can light oil that is beside you.
          to: self
          until: rest
          abilities:
            - name: Light Oil
              cost: maneuver
              spends: nothing
              if: {self_is: flame_in_hand, unless: {self_not: by_fuel}}
              aim: {of: square, range: 1}
              do: [{ignite: true}]

acid_vial:
  name: Acid Vial
  text: Throw it at a foe, or pour it out to eat through a lock or a mundane item of one slot.
  icon: acid
  fragile: true
  kind: consumable
  family: acid
  price: 10
  stack: 5
  craft: {by: alchemy, goal: 5, needs: {monster_part: 1}}
  attacks:
    - {stat: [agility], ranged: 5, t2: 4, t3: 8, spends: true}
  abilities:
    - name: Pour Acid
      cost: maneuver
      spends: item
      aim: {of: item, range: 1, if: {with: mundane, at_least: [1, item_slots]}}
      do: [{call: dissolve}]
  effects:
    - {when: weapon_damage, if: {this: true}, add: "mark:extra_damage"}

strong_acid_vial:
  name: Strong Acid Vial
  text: Throw it at a foe, or pour it out to eat through a lock or a mundane item of up to five slots.
  aka: ['Acid Vial, Strong']
  icon: acid
  fragile: true
  kind: consumable
  family: acid
  price: 250
  stack: 5
  craft: {by: alchemy, goal: 50, uses: 2, needs: {monster_part: 2}}
  attacks:
    - {stat: [agility], ranged: 5, t2: 7, t3: 14, spends: true}
  abilities:
    - name: Pour Strong Acid
      cost: maneuver
      spends: item
      aim: {of: item, range: 1, if: {with: mundane, at_least: [5, item_slots]}}
      do: [{call: dissolve}]
  effects:
    - {when: weapon_damage, if: {this: true}, add: "mark:extra_damage"}

poison_vial:
  name: Poison Vial
  text: Coats a weapon or one shot for this dungeon turn. Its first victim resists with Strength or takes 5 piercing damage, and at tier 1 is weakened.
  icon: vial
  fragile: true
  kind: consumable
  family: poison
  price: 10
  stack: 5
  craft: {by: alchemy, goal: 5, needs: {monster_part: 1}}
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: item, if: {with: weapon}}
      do:
        - coat: "5 + mark:extra_damage"
          dice: "mark:extra_duration"
          do:
            - resist: strength
              t1: [{damage: amount, piercing: true}, {inflict: weakened}]
              t2: [{damage: amount, piercing: true}]

strong_poison:
  name: Strong Poison
  text: Coats a weapon or one shot for this dungeon turn. Its first victim resists with Strength or takes 10 piercing damage, and at tier 1 is weakened.
  aka: ['Poison Vial, Strong']
  icon: vial
  fragile: true
  kind: consumable
  family: poison
  price: 250
  stack: 5
  craft: {by: alchemy, goal: 50, uses: 2, needs: {monster_part: 2}}
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: item, if: {with: weapon}}
      do:
        - coat: "10 + mark:extra_damage"
          dice: "mark:extra_duration"
          do:
            - resist: strength
              t1: [{damage: amount, piercing: true}, {inflict: weakened}]
              t2: [{damage: amount, piercing: true}]

fire_bomb:
  name: Fire Bomb
  text: Bursts in a cube of 3 within 10 squares. All inside resist with Agility, and take 10 damage at tier 1 or 5 at tier 2.
  icon: fire-bomb
  kind: consumable
  family: bomb
  price: 250
  stack: 2
  craft: {by: alchemy, goal: 50, needs: {demon_part: 3}}
  abilities:
    - spends: item
      aim: {of: square, range: 10, area: {shape: cube, size: 3}}
      do:
        - {resist: agility, t1: [{damage: "10 + mark:extra_damage"}], t2: [{damage: "5 + mark:extra_damage"}]}
        - {ignite: true}
        - {noise: 10, long: true}
  effects:
    - {when: area, if: {this: true}, stowed: true, add: "mark:extra_area"}

smoke_bomb:
  name: Smoke Bomb
  text: Fills a cube of 3 within 10 squares with smoke, which conceals heavily for 1d6 rounds and then lightly for 1d6 more.
  icon: bottle-vapors
  kind: consumable
  family: bomb
  price: 50
  stack: 2
  craft: {by: alchemy, goal: 10, needs: {demon_part: 1}}
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: square, range: 10, area: {shape: cube, size: 3}}
      do:
        - zone: Thick Smoke
          icon: bottle-vapors
          conceals: heavy
          rounds: 1d6
          ending: [{zone: Thin Smoke, icon: bottle-vapors, conceals: light, rounds: 1d6}]
  effects:
    - {when: area, if: {this: true}, stowed: true, add: "mark:extra_area"}

gluepot:
  name: Glue Pot
  text: Spread it over 2 by 2 squares. Whoever enters resists with Strength, and is stuck fast at tier 1 or slowed by half at tier 2.
  aka: [Gluepot]
  icon: gloop
  kind: consumable
  family: glue
  price: 125
  stack: 2
  craft: {by: alchemy, goal: 25, needs: {monster_part: 2}}
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: square, range: 1, area: {shape: cube, size: 2}}
      do:
        - zone: Glue
          icon: gloop
          effects:
            - when: entered
              do:
                - resist: strength
                  t1: [{grab: 0}]
                  t2: [{lasting: Gummed Up, text: Half speed., until: turn, harmful: true, effects: [{when: speed, times: 0.5}]}]

healing_potion:
  name: Healing Potion
  text: Drink it as a maneuver to regain 1d6 Stamina or, if you have lost none, to heal a wound.
  icon: heart-bottle
  fragile: true
  kind: consumable
  family: potion
  price: 100
  stack: 5
  craft: {by: alchemy, goal: 20, needs: {monster_part: 1}}
  abilities:
    - cost: maneuver
      spends: item
      do:
        - only_if: {self_is: hurt}
          do: [{heal: "1d6 + mark:extra_healing"}]
          else: [{only_if: {at_least: ["mark:extra_healing", 1]}, do: [{mend: 2}], else: [{mend: 1}]}]

rage_potion:
  name: Rage Potion
  text: Drink it as a maneuver for 5 AD and +2 melee damage, until a round goes by in which you attack no creature.
  icon: bubbling-potion
  fragile: true
  kind: consumable
  family: potion
  price: 250
  stack: 5
  craft: {by: alchemy, goal: 50, uses: 2, needs: {monster_part: 2}}
  abilities:
    - cost: maneuver
      spends: item
      do:
        - {tally: raged, per: fight}
        - lasting: Rage
          text: 5 AD and +2 melee damage, for as long as you attack every round.
          until: fight
          ad: 5
          effects:
            - {when: attack_damage, if: {with: melee}, add: 2}
            - {when: attack_done, if: {target_not: object}, quiet: true, do: [{tally: raged, per: fight, to: self}]}
            - {when: round_end, if: {at_least: [0, "tally:raged"]}, quiet: true, do: [{end: Rage}]}
            - {when: round_end, quiet: true, do: [{tally: raged, reset: true, add: 0}]}

speed_potion:
  name: Speed Potion
  text: Drink it as a maneuver for +1 speed, which lasts 1 usage die.
  icon: bottled-bolt
  fragile: true
  kind: consumable
  family: potion
  price: 100
  stack: 5
  craft: {by: alchemy, goal: 20, needs: {monster_part: 1}}
  abilities:
    - cost: maneuver
      spends: item
      do: [{lasting: Quickened, text: +1 speed., dice: 1, effects: [{when: speed, add: 1}]}]
  effects:
    - {when: duration_dice, if: {this: true}, stowed: true, add: "mark:extra_duration"}
