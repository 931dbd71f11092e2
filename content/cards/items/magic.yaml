blood_concoction:
  name: Blood Concoction
  text: Drink it and resist with Strength. You grow a slug's tail (-2 speed), eyes that see in the dark, or both, for good.
  icon: fizzing-flask
  kind: magic
  family: potion
  xp: 500
  stack: 5
  abilities:
    - cost: maneuver
      spends: item
      worth: -10 # the tail is for life
      do:
        - resist: strength
          t1: [{lasting: Slug Tail, text: -2 speed., harmful: true, effects: [{when: speed, add: -2}]}]
          t2:
            - {lasting: Slug Tail, text: -2 speed., harmful: true, effects: [{when: speed, add: -2}]}
            - {lasting: Compound Eyes, text: You see in the dark., effects: [{grant: sees_dark}]}
          t3: [{lasting: Compound Eyes, text: You see in the dark., effects: [{grant: sees_dark}]}]

boom_wand:
  name: Boom Wand
  text: Fire fills a cube of 5 within 15 squares. All inside resist with Agility, and take 10 damage at tier 1 or 5 at tier 2.
  icon: crystal-wand
  kind: magic
  price: 500
  stack: 2
  usage: {dice: 1}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
  abilities:
    - aim: {of: square, range: 15, area: {shape: cube, size: 5}}
      do: [{resist: agility, t1: [{damage: 10}], t2: [{damage: 5}]}, {ignite: true}, {noise: 10, long: true}]

hurling_wand:
  name: Hurling Wand
  text: A creature within 15 squares resists with Strength, or is flung any way you like, 10 squares at tier 1 or 5 at tier 2.
  icon: fairy-wand
  kind: magic
  price: 500
  stack: 2
  usage: {dice: 1}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
  abilities:
    - cost: maneuver
      aim: {of: creature, range: 15}
      do: [{resist: strength, t1: [{slide: 10, vertical: true}], t2: [{slide: 5, vertical: true}]}]

death_ring:
  name: Death Ring
  text: Test Mind against an undead within 10 squares. It serves you for a turn at tier 2, or this dungeon turn at tier 3. At tier 1 it appears beside you and may counter.
  aka: [Death's Ring]
  icon: slash-ring
  kind: magic
  price: 1000
  stack: 10
  worn: finger
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 200, uses: 2, needs: {gem_gc: 200}}
  abilities:
    - aim: {of: enemy, range: 10, if: {target_is: undead, as_target: {unless: {under: Enthralled}}}}
      worth: 3
      do:
        - test: mind
          t1: [{call: draw_wrath}]
          t2:
            - lasting: Enthralled
              text: It takes its turns for the wearer of the ring, and attacks at no other time.
              until: next_turn_end
              harmful: true
              effects: &enthralled
                - {grant: fearless}
                - {grant: cannot_attack, if: {self_not: active}}
                - {when: turn_start, do: [{call: serve}]}
                - {when: turn_end, quiet: true, do: [{call: stop_serving}]}
                - {when: died, quiet: true, do: [{call: stop_serving}]}
              ending: [{call: stop_serving}]
          t3:
            - lasting: Enthralled
              text: It takes its turns for the wearer of the ring, and attacks at no other time.
              until: dungeon_turn
              harmful: true
              effects: *enthralled
              ending: [{call: stop_serving}]

life_ring:
  name: Life Ring
  text: As a maneuver, regain 1d6 Stamina, shake off a condition or heal a wound.
  icon: fire-ring
  kind: magic
  price: 500
  stack: 10
  worn: finger
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
  abilities:
    - cost: maneuver
      do:
        - choose:
            Regain Stamina: [{heal: 1d6}]
            End a condition: [{cure: [vulnerable, weakened, grabbed, prone]}]
            Heal a wound: [{mend: 1}]

minor_telekinesis_ring:
  name: Minor Telekinesis Ring
  text: Moves a loose thing of up to small size, within 10 squares, as far as 10 squares.
  icon: radial-balance
  kind: magic
  price: 500
  stack: 10
  worn: finger
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
  abilities:
    - aim: {of: item, range: 10, if: {gear_is: loose_and_small}}
      do: [{send_item: 10}]

necklace_of_teeth:
  name: Necklace of Teeth
  text: While you wear it, your unarmed strikes deal 1 more damage.
  icon: tooth
  kind: magic
  price: 500
  stack: 3
  worn: neck
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
  effects:
    - {when: weapon_damage, if: {with: strike, without: improvised}, add: 1}

plague_mask:
  name: Plague Mask
  text: While you wear it, you have +2 to resist the Miasma.
  icon: bird-mask
  kind: magic
  price: 500
  worn: head
  bonus: 2
  craft: {by: enchanting, goal: 100, needs: {gem_gc: 100}}
  effects:
    - {when: test, if: {with: miasma}, add: bonus}

whistle_of_dog_summoning:
  name: Whistle of Dog Summoning
  text: Calls a dog, which is your pet until it has no Stamina or the dungeon turn ends.
  icon: wolf-howl
  kind: magic
  price: 500
  stack: 5
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
  abilities:
    - do:
        - summon: [dog]
          until: dungeon_turn
          then:
            - lasting: Whistled Up
              text: It vanishes at 0 Stamina.
              effects: [{when: damaged, if: {at_least: [0, stamina]}, do: [{kill: true, to: self}]}]
