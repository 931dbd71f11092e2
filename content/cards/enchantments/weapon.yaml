# Each price is on top of the plain item's.

absorbing:
  name: Absorbing
  fits: [melee, bow]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {plant_part: 5}}
  text: A crit lets you make one of the victim's own attacks this turn. A doom stills the weapon through your next turn.
  effects:
    - {when: attack_done, if: {this: true, crit: true}, quiet: true, do: [{call: borrow_attack}]}
    - when: attack_done
      if: {this: true, doom: true}
      do:
        - lasting: Weapon Sated
          to: self
          text: The absorbing weapon cannot attack.
          until: next_turn_end
          harmful: true
          effects: [{grant: cannot_attack, if: {this: true}}]

dancing_weapon:
  name: Dancing
  fits: [melee, bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}
  text: Once a rest, it fights from the air for a dungeon turn and frees your hands. A crit on you takes it.
  abilities:
    - name: Dancing Weapon
      cost: maneuver
      if: {unless: {under: Dancing Weapon}}
      uses: {per: rest}
      do:
        - {float: true}
        - lasting: Dancing Weapon
          text: Wielded without a hand.
          until: dungeon_turn
          effects:
            - {grant: hand_freed}
            - {when: was_hit, if: {crit: true}, do: [{call: lose_floater}, {end: Dancing Weapon, to: self}]}
          ending: [{float: false}]

defending:
  name: Defending
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 10}}
  text: It parries 5 more. With no AD left it deals 2 less damage in all.
  effects:
    - {when: parry, if: {this: true}, add: 5}
    - {when: weapon_damage, if: {this: true, with: parry, at_least: [0, item_ad]}, add: -1}
    - {when: weapon_damage, if: {this: true, without: parry, at_least: [0, item_ad]}, add: -2}

exploding:
  name: Exploding
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {blood_creature_part: 5}}
  text: What it kills bursts for 1d6 on all within 1 square, you included. A doom destroys a mundane item of yours.
  effects:
    - {when: killed, if: {this: true}, do: [{magically: [{around: 1, do: [{damage: 1d6}]}]}]}
    - {when: attack_done, if: {this: true, doom: true}, do: [{call: lose_mundane_item}]}

flaming:
  name: Flaming
  fits: [melee, bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {demon_part: 10}}
  text: A maneuver lights it, for +2 damage and light 5/5. A doom burns you for 1d10 and douses it for the dungeon turn.
  abilities:
    - name: Ignite
      cost: maneuver
      if: {ablaze: false, unless: {under: Flame Spent}}
      worth: 4
      do: [{blaze: {bright: 5, dim: 5}}]
    - {name: Quench, cost: maneuver, if: {ablaze: true}, do: [{blaze: {}}]}
  effects:
    - {when: weapon_damage, if: {this: true, ablaze: true}, add: 2}
    - when: attack_done
      if: {this: true, doom: true}
      do:
        - {blaze: {}}
        - {lasting: Flame Spent, to: self, text: The weapon will not light., until: dungeon_turn, harmful: true}
        - {magically: [{damage: 1d10}], to: self}

frosty:
  name: Frosty
  fits: [melee, bow]
  price: 4000
  craft: {by: enchanting, goal: 200, uses: 2, needs: {demon_part: 10}}
  text: Each tier 3 hit takes 1 from the target's speed, down to 2, for the dungeon turn. A doom drops yours to 2.
  effects:
    - when: hit
      if: {this: true, tier: 3, target_not: slain, as_target: {at_least: [pace, 3]}}
      do:
        - lasting: Frosted
          text: 1 less speed for each time.
          until: dungeon_turn
          again: stack
          harmful: true
          effects: [{when: speed, add: -stacks}]
    - when: attack_done
      if: {this: true, doom: true, at_least: [pace, 3]}
      do:
        - lasting: Frostbitten
          to: self
          text: Speed 2.
          until: dungeon_turn
          again: stack
          value: pace - 2
          harmful: true
          effects: [{when: speed, add: -value}]

gashing:
  name: Gashing
  fits: [melee, bow]
  price: 10000
  craft: {by: enchanting, goal: 500, uses: 4, needs: {demon_part: 20}}
  text: A tier 3 hit opens a gash of 1d6 piercing damage a turn, until a 6 or magic healing. A doom gashes you.
  effects:
    - when: hit
      if: {this: true, tier: 3, target_not: slain}
      do:
        - lasting: Gash
          text: 1d6 piercing damage as each turn starts, until a 6 or magic healing.
          until: rest
          harmful: true
          effects:
            - when: turn_start
              quiet: true
              do:
                - roll: 1d6
                  do: [{damage: amount, piercing: true}, {only_if: {at_least: [amount, 6]}, do: [{end: Gash}]}]
            - {when: healed, if: {with_any: [magic, potion]}, quiet: true, do: [{end: Gash}]}
    - when: attack_done
      if: {this: true, doom: true}
      do:
        - lasting: Gash
          to: self
          text: 1d6 piercing damage as each turn starts, until a 6 or magic healing.
          until: rest
          harmful: true
          effects:
            - when: turn_start
              quiet: true
              do:
                - roll: 1d6
                  do: [{damage: amount, piercing: true}, {only_if: {at_least: [amount, 6]}, do: [{end: Gash}]}]
            - {when: healed, if: {with_any: [magic, potion]}, quiet: true, do: [{end: Gash}]}

hewing:
  name: Hewing
  fits: [melee]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {angel_part: 20}}
  text: An action cuts a wall, door or floor 1d10 feet round and deep, for 1 usage die a rest. Losing it leaves you vulnerable.
  abilities:
    - name: Hew
      if: {at_least: [0, "mark:hewing_spent"], self_is: on_the_map}
      do: [{call: hew}, {strain: hewing_spent, do: [{inflict: vulnerable}]}]
  effects:
    - {when: rest_finished, stowed: true, quiet: true, do: [{mark: hewing_spent, value: 0}]}

hungry:
  name: Hungry
  fits: [melee, bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {undead_part: 10}}
  text: Each kill gives you 3 AD for the dungeon turn. End a fight with it unfed and take 1d6 piercing damage.
  effects:
    - when: killed
      if: {this: true}
      do:
        - {mark: fed}
        - {roll: ward + 3, to: self, do: [{lasting: Gorged, text: AD from kills., until: dungeon_turn, ad: amount}]}
    - {when: fight_end, if: {at_least: [0, "mark:fed"]}, do: [{magically: [{damage: 1d6, piercing: true}]}]}
    - {when: fight_end, stowed: true, quiet: true, do: [{mark: fed, value: 0}]}

impact:
  name: Impact
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 5}}
  text: A tier 3 hit can push 1 square, or 1 more if it already does. A doom flings you 1d10 squares.
  effects:
    - {when: force, if: {this: true, with: [attack, pummeling], tier: 3, target_is: no_larger}, add: 1}
    - when: hit
      if: {this: true, tier: 3, target_not: slain, unless: {with: pummeling, target_is: no_larger}}
      may: true
      do: [{push: 1}]
    - {when: attack_done, if: {this: true, doom: true}, do: [{call: fling, amount: 1d10}]}

infinity:
  name: Infinity
  fits: [bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}
  text: With no ammunition at hand, it shoots phantoms that deal 1 less damage.
  effects:
    - {grant: no_ammo, if: {this: true}}
    - {when: weapon_damage, if: {this: true, at_least: [0, ammo_dice]}, add: -1}

lightning:
  name: Lightning
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {angel_part: 5}}
  text: A hit can arc to a foe within 3 squares of the target, for 1 usage die a rest. Losing the die weakens you.
  effects:
    - when: hitting
      if: {this: true, at_least: [0, "mark:lightning_spent"]}
      quiet: true
      do:
        - magically:
            - around: 3
              affects: enemies
              pick: 1
              do: [{damage: amount}, {strain: lightning_spent, do: [{inflict: weakened, to: self}]}]
    - {when: rest_finished, stowed: true, quiet: true, do: [{mark: lightning_spent, value: 0}]}

poisoning:
  name: Poisoning
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {blood_creature_part: 5}}
  text: A maneuver poisons it, for 1 usage die a rest. Its next attack weakens on a hit, or on a miss leaves you vulnerable.
  abilities:
    - name: Drip Poison
      cost: maneuver
      if: {at_least: [0, "mark:poisoning_spent + mark:dripping"]}
      advised: {poised: poisoning, at_least: [might, 2]}
      worth: 1.5
      do: [{mark: dripping}, {strain: poisoning_spent}]
  effects:
    - {when: hit, if: {this: true, at_least: ["mark:dripping", 1]}, do: [{inflict: weakened}]}
    - {when: missed, if: {this: true, at_least: ["mark:dripping", 1]}, do: [{inflict: vulnerable, to: self}]}
    - {when: attack_done, if: {this: true, at_least: ["mark:dripping", 1]}, quiet: true, do: [{mark: dripping, value: 0}]}
    - {when: rest_finished, stowed: true, quiet: true, do: [{mark: poisoning_spent, value: 0}]}

raging:
  name: Raging
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {demon_part: 5}}
  text: After a kill, a reaction gives +2 damage with it and +1 speed for the dungeon turn. Then you are weakened.
  effects:
    - when: killed
      if: {this: true, unless: {under: Weapon Rage}}
      cost: reaction
      advised: {at_least: [foes, 1]}
      do:
        - lasting: Weapon Rage
          to: self
          text: +2 damage and +1 speed with the raging weapon, and weakened afterwards.
          until: dungeon_turn
          effects:
            - {when: attack_damage, if: {this: true}, add: 2}
            - {when: speed, if: {wielding: raging}, add: 1}
          ending: [{inflict: weakened}]

returning:
  name: Returning
  fits: [melee]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {plant_part: 20}}
  text: It can be thrown 5 squares farther and flies back to your hand. On a doom it hits you with its tier 3 damage.
  effects:
    - {when: throw_range, if: {this: true}, add: 5}
    - {grant: returns, if: {this: true}}
    - when: attack_done
      if: {this: true, with: ranged, doom: true}
      do: [{roll: best_damage, to: self, do: [{magically: [{damage: amount}]}]}]

slaying:
  name: Slaying
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {monster_part: 5}}
  text: +1 to attack one type of creature, and -1 to attack any other.
  effects:
    - {when: test, if: {this: true, with: attack, target_is: prey}, add: 1}
    - {when: test, if: {this: true, with: attack, target_not: [prey, object]}, add: -1}
    - {when: turn_start, quiet: true, do: [{call: choose_prey}]}

sworn_foe:
  name: Sworn Foe
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {undead_part: 5}}
  text: A maneuver names a foe within 10 squares. The weapon deals it 2 more damage, and its counters deal you 2 more.
  abilities:
    - name: Swear
      cost: maneuver
      aim: {of: creature, range: 10, if: {target_is: enemy}}
      advised: {poised: sworn_foe, unless: {under: Sworn Foe}}
      do:
        - naming:
            - lasting: Sworn Foe
              to: self
              text: 2 more damage to the foe named, and 2 more from its counters.
              until: fight
              value: amount
              effects:
                - {when: attack_damage, if: {this: true, target_is: named}, add: 2}
                - {when: taking_damage, if: {with: counter, target_is: named}, do: [{change: 2}]}
                - {when: nearby_death, if: {target_is: named}, quiet: true, do: [{end: Sworn Foe, to: self}]}

teleporting:
  name: Teleporting
  fits: [melee, bow]
  price: 10000
  craft: {by: enchanting, goal: 500, uses: 4, needs: {angel_part: 20}}
  text: Its damage stores 1d6 charges, and a maneuver spends them to teleport that far. At 12 they burst on you, piercing.
  abilities:
    - name: Blink Away
      cost: maneuver
      if: {at_least: ["mark:teleporting", 1]}
      do: [{teleport: "mark:teleporting"}, {mark: teleporting, value: 0, worth: "2*mark:teleporting - 10"}]
  effects:
    - when: dealt_damage
      if: {this: true, target_not: object}
      quiet: true
      do:
        - {mark: teleporting, value: "mark:teleporting + 1d6"}
        - only_if: {at_least: ["mark:teleporting", 12]}
          to: self
          do:
            - roll: "mark:teleporting"
              do: [{mark: teleporting, value: 0}, {magically: [{damage: amount, piercing: true}]}]
    - {when: dungeon_turn_end, stowed: true, quiet: true, do: [{mark: teleporting, value: 0}]}

vicious:
  name: Vicious
  fits: [melee, bow]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {undead_part: 5}}
  text: A crit deals 1d10 more. A doom deals you 1d10 piercing damage.
  effects:
    - {when: hitting, if: {this: true, crit: true}, do: [{change: 1d10}]}
    - {when: attack_done, if: {this: true, doom: true}, do: [{magically: [{damage: 1d10, piercing: true}], to: self}]}

weakening:
  name: Weakening
  fits: [melee, bow]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {plant_part: 20}}
  text: A second tier 3 hit on a foe by the end of your next turn weakens it. A doom weakens you.
  effects:
    - when: hit
      if: {this: true, tier: 3, target_not: [slain, weakened]}
      quiet: true
      do:
        - naming:
            - lasting: Weak Spot Found
              to: self
              text: Another tier 3 hit on the same foe weakens it.
              until: next_turn_end
              value: amount
              effects: [{when: hit, if: {this: true, tier: 3, target_is: named}, do: [{inflict: weakened}]}]
          apart: true
    - {when: attack_done, if: {this: true, doom: true}, do: [{inflict: weakened, to: self}]}
