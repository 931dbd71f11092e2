# Each price is on top of the plain item's.

banishing:
  name: Banishing
  fits: [suit, shield]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {undead_part: 10}}
  text: As a reaction to a melee hit, push the attacker 1d6 squares. A melee crit hurls you up 2 to 12 squares instead.
  effects:
    - {when: was_hit, if: {with: melee, crit: false, target_not: slain}, cost: reaction, do: [{magically: [{push: 1d6}]}]}
    - {when: was_hit, if: {with: melee, crit: true}, do: [{call: hurl_upward, amount: 2*1d6}]}

climbing:
  name: Climbing
  fits: [suit]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {plant_part: 20}}
  text: You climb at your full speed. Being knocked off a wall stops that for the dungeon turn.
  effects:
    - {grant: climbs, if: {unless: {under: Grip Lost}}}
    - when: fell
      if: {self_is: prone}
      do: [{lasting: Grip Lost, text: The armor no longer climbs., until: dungeon_turn, harmful: true}]

dancing_shield:
  name: Dancing
  fits: [shield]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}
  text: Once a rest, it guards you from the air for a dungeon turn and frees your hand. A crit on you takes it.
  abilities:
    - name: Dancing Shield
      cost: maneuver
      if: {unless: {under: Dancing Shield}}
      uses: {per: rest}
      do:
        - {float: true}
        - lasting: Dancing Shield
          text: Wielded without a hand.
          until: dungeon_turn
          effects:
            - {grant: hand_freed}
            - {when: was_hit, if: {crit: true}, do: [{call: lose_floater}, {end: Dancing Shield, to: self}]}
          ending: [{float: false}]

deep:
  name: Deep
  fits: [suit]
  price: 3000
  craft: {by: enchanting, goal: 150, uses: 2, needs: {blood_creature_part: 10}}
  text: You swim at your full speed and need no air, but falls deal 1d6 more.
  effects:
    - {grant: [swims, breathless]}
    - {when: fall_dice, add: 1}

demons_head:
  name: Demon's Head
  fits: [shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {demon_part: 5}}
  text: Your counters add your Agility or Strength. Counters against you deal 1 more.
  effects:
    - {when: counter_damage, add: might}
    - {when: damage_taken, if: {with: counter}, add: 1}

feather:
  name: Feather
  fits: [suit]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {plant_part: 5}}
  text: Falls deal 3d6 less, but whatever forces you to move sends you 1 square farther.
  effects:
    - {when: fall_dice, add: -3}
    - {when: forced, add: 1}

flying:
  name: Flying
  fits: [shield]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {angel_part: 20}}
  text: Once a rest, it flies you or a friend beside you for a dungeon turn. The rider wields it, and falls if its AD runs out.
  abilities:
    - name: Ride Shield
      cost: maneuver
      if: {at_least: [item_ad, 1], unless: {at_least: ["mark:flown", 1]}}
      aim: {of: ally, range: 1, if: {max_size: medium, as_target: {unless: {under: Riding the Shield}}}}
      do:
        - {mark: flown}
        - {float: true}
        - lasting: Riding the Shield
          text: Flying, with the shield still wielded.
          until: dungeon_turn
          effects:
            - {grant: hand_freed}
            - {grant: flies, if: {holds: {this: true}}}
            - {when: damaged, if: {at_least: [0, item_ad]}, quiet: true, do: [{end: Riding the Shield, to: self}]}
          ending: [{float: false}, {call: come_down}]
  effects:
    - {when: rest_finished, stowed: true, quiet: true, do: [{mark: flown, value: 0}]}

glow:
  name: Glow
  fits: [suit, shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 5}}
  text: Once a rest, it gives light 5/5 for 2 usage dice, and cannot be put out. A doom lights it unasked.
  abilities:
    - cost: maneuver
      if: {at_least: [0, "mark:glowed"]}
      advised: {self_is: in_gloom}
      worth: 2
      do: [{mark: glowed}, {lasting: Glowing, dice: 2, light: {bright: 5, dim: 5}}]
  effects:
    - when: tested
      stowed: true
      if: {doom: true, at_least: [0, "mark:glowed"]}
      do: [{mark: glowed}, {lasting: Glowing, to: self, dice: 2, light: {bright: 5, dim: 5}}]
    - {when: rest_finished, stowed: true, quiet: true, do: [{mark: glowed, value: 0}]}

heavy:
  name: Heavy
  fits: [suit]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {undead_part: 5}}
  text: You are forced 1 square less, but standing up takes your action.
  effects:
    - {when: forced, add: -1}
    - {grant: slow_to_stand}

luring:
  name: Luring
  fits: [suit, shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {angel_part: 5}}
  text: As a reaction to a melee hit, slide the attacker 1 square. A crit slides you, and stops this for the dungeon turn.
  effects:
    - when: was_hit
      if: {crit: true}
      do:
        - {lasting: Lure Spoiled, to: self, text: The armor lures nobody., until: dungeon_turn, harmful: true}
        - {call: be_lured, amount: 1}
    - when: was_hit
      if: {with: melee, target_not: slain, unless: {under: Lure Spoiled}}
      cost: reaction
      advised: {self_is: grabbed}
      do: [{magically: [{slide: 1}]}]

passthrough:
  name: Passthrough
  fits: [suit]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {blood_creature_part: 20}}
  text: Move your speed through walls, for 1 usage die a rest. Each square that shunts you back deals 1d6.
  abilities:
    - cost: maneuver
      if: {at_least: [0, "mark:passthrough_spent"], self_is: on_the_map, unless: {at_least: [0, speed]}}
      do: [{call: pass_through}, {strain: passthrough_spent}]
  effects:
    - {when: rest_finished, stowed: true, quiet: true, do: [{mark: passthrough_spent, value: 0}]}

revenge:
  name: Revenge
  fits: [suit]
  price: 10000
  craft: {by: enchanting, goal: 500, uses: 4, needs: {demon_part: 20}}
  text: Taking damage stores 1d6 charges, which a melee hit can add to its damage. At 12 they burst on you, piercing.
  effects:
    - when: damaged
      quiet: true
      do:
        - {mark: revenge, value: "mark:revenge + 1d6"}
        - only_if: {at_least: ["mark:revenge", 12]}
          to: self
          do: [{roll: "mark:revenge", do: [{mark: revenge, value: 0}, {magically: [{damage: amount, piercing: true}]}]}]
    - when: hitting
      if: {with: melee, target_not: object, at_least: ["mark:revenge", 1]}
      may: true
      do: [{change: "mark:revenge"}, {mark: revenge, value: 0}]
    - {when: dungeon_turn_end, stowed: true, quiet: true, do: [{mark: revenge, value: 0}]}

silent:
  name: Silent
  fits: [suit]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 5}}
  text: +1 to hide and sneak, but failing at either weakens you.
  effects:
    - {when: test, if: {with_any: [hide, sneak]}, add: 1}
    - {when: tested, if: {with_any: [hide, sneak], tier: 1}, do: [{inflict: weakened, to: self}]}

slick:
  name: Slick
  fits: [suit]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {blood_creature_part: 5}}
  text: Shift 1 square farther, with +1 to escape a grab. A doom with Agility or Strength drops you prone.
  effects:
    - {when: shift, add: 1}
    - {when: test, if: {with: escape}, add: 1}
    - {when: tested, if: {with_any: [agility, strength], doom: true, self_not: prone}, do: [{inflict: prone, to: self}]}

speedy:
  name: Speedy
  fits: [suit]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}
  text: +1 speed, but a crit on you leaves you none until your next turn ends.
  effects:
    - {when: speed, add: 1}
    - when: was_hit
      if: {crit: true}
      do: [{lasting: Seized Up, to: self, text: Speed 0., until: next_turn_end, harmful: true, effects: [{grant: rooted}]}]

spell_storing:
  name: Spell-Storing
  fits: [suit, shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {plant_part: 5}}
  text: In a rest, store one casting of a spellbook, to cast with no hand. Any doom casts it at random.
  abilities:
    - name: Store a Spell
      cost: rest_activity
      aim: {of: item, if: {with: spellbook, without: stored}}
      worth: 1
      do: [{call: store_spell}]
  effects:
    - {when: tested, stowed: true, if: {doom: true, wielding: stored}, do: [{call: loose_spell}]}

sustaining:
  name: Sustaining
  fits: [suit]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {plant_part: 10}}
  text: You need no food. If you die, it eats what is in your hands and on your belt.
  effects:
    - {when: food_needed, times: 0}
    - {when: dying, do: [{call: devour_gear}]}

telepathic_node:
  name: Telepathic Node
  fits: [suit]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {angel_part: 5}}
  text: In a rest, link minds with up to five humans, to assist at +1 with Mind, from afar, or in sneaking. A death hurts all.
  abilities:
    - name: Link Minds
      cost: rest_activity
      aim: {of: ally, count: 5, if: {target_is: human, target_not: me}}
      advised: {at_least: [stamina, 10], unless: {under: Linked}} # enough to bear the shock of a death
      worth: 2
      do:
        - {call: cut_links}
        - lasting: Linked
          text: If another on the link dies, take 1d10 piercing damage, or 2d10 if it is the armor's wearer.
          effects:
            - {when: test, if: {with: assist, with_any: [mind, sneak]}, add: 1}
            - {grant: mind_linked}
            - {when: died, do: [{call: shock_links}]}
        - lasting: Linked
          to: self
          text: If another on the link dies, take 1d10 piercing damage.
          effects:
            - {when: test, if: {with: assist, with_any: [mind, sneak]}, add: 1}
            - {grant: mind_linked}
            - {when: died, do: [{call: shock_links}]}

victory:
  name: Victory
  fits: [suit]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {demon_part: 10}}
  text: A kill blesses you, but nothing can while you have a wound.
  effects:
    - {when: killed, if: {self_not: [wounded, blessed]}, do: [{inflict: blessed, to: self}]}
    - {grant: immune_blessed, if: {self_is: wounded}}

waterwalking:
  name: Waterwalking
  fits: [suit]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {blood_creature_part: 5}}
  text: Liquid bears you like ground. Fall prone on it, and for the dungeon turn you sink and swim at -2.
  effects:
    - {grant: walks_on_water, if: {unless: {under: Waterlogged}}}
    - when: gained
      if: {with: prone, self_is: on_liquid}
      do:
        - lasting: Waterlogged
          to: self
          text: Liquid does not bear you, and swimming is at -2.
          until: dungeon_turn
          harmful: true
          effects: [{when: test, if: {with: swim}, add: -2}]
