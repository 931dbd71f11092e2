# d100 plus the spell's rank. The steps happen to the caster; `other` is the spell's first target, or the caster
# if that is no creature.

rows:
  - up_to: 2
    name: Donkey Head
    text: You can only bray.
    do:
      - lasting: Donkey Head
        harmful: true
        dice: 1
        effects: [{grant: mute}]

  - up_to: 4
    name: Restless Feet
    text: You dance, 2 squares slower and badly placed to climb, hide, sneak or swim.
    do:
      - lasting: Restless Feet
        harmful: true
        dice: 1
        effects:
          - {when: speed, add: -2}
          - {when: test, if: {with_any: [climb, hide, sneak, swim]}, bane: 1}

  - up_to: 6
    name: Ghostly Accordion
    text: It follows you, playing. Nobody with you goes unnoticed.
    do:
      - lasting: Ghostly Accordion
        harmful: true
        until: dungeon_turn
        effects:
          - {grant: [conspicuous, announced]}
          - {when: test, if: {with: sneak}, add: -20}
          - {when: nearby_test, if: {with: sneak, target_is: ally}, add: -20}
      - {noise: 10}

  - up_to: 8
    name: Thunderous Voice
    text: One time in ten that you speak, all within 3 squares take 1d6.
    do:
      - lasting: Thunderous Voice
        harmful: true
        until: dungeon_turn
        again: stack
        effects:
          - when: spoke
            quiet: true
            do:
              - roll: 1d10
                to: self
                do:
                  - only_if: {at_least: [amount, 10]}
                    do: [{times_over: stacks, do: [{around: 3, do: [{damage: 1d6}]}]}]

  - up_to: 10
    name: Hot Temper
    text: Hurt someone before the dungeon turn ends, or take 1d6 piercing.
    do:
      - lasting: Hot Temper
        harmful: true
        until: dungeon_turn
        again: stack
        effects:
          - {when: dealt_damage, if: {target_not: object}, quiet: true, do: [{end: Hot Temper, to: self}]}
          - {when: dungeon_turn_end, do: [{times_over: stacks, do: [{damage: 1d6, piercing: true}]}]}

  - up_to: 12
    name: Deep Chill
    text: You are 1 square slower, and take 1d6 piercing each turn that you start wet.
    do:
      - lasting: Deep Chill
        harmful: true
        until: dungeon_turn
        again: stack
        effects:
          - {when: speed, add: -stacks}
          - {when: turn_start, if: {self_is: wet}, do: [{damage: 1d6, piercing: true}]}

  - up_to: 14
    name: Fogged Wits
    text: You are weakened.
    do:
      - {inflict: weakened}

  - up_to: 16
    name: Brittle
    text: The next damage that you take is doubled.
    do:
      - lasting: Brittle
        harmful: true
        until: dungeon_turn
        effects:
          - {when: damage_taken, times: 2}
          - {when: damaged, quiet: true, do: [{end: Brittle, to: self}]}

  - up_to: 18
    name: Thin Skin
    text: You are vulnerable.
    do:
      - {inflict: vulnerable}

  - up_to: 20
    name: Limp Arm
    text: One hand drops what it holds, and is useless.
    do:
      - {call: pick_a_hand}
      - lasting: Limp Arm
        harmful: true
        until: dungeon_turn
        effects: [{when: hands, add: -1}]

  - up_to: 22
    name: Unseen Glutton
    text: The nearest 1d6 rations are eaten.
    do:
      - {call: devour_rations, amount: 1d6}

  - up_to: 24
    name: Fanfare
    text: Everything within 100 squares hears it.
    if: {self_is: on_the_map}
    do:
      - {noise: 100, long: true}

  - up_to: 26
    name: Squall
    text: All within 10 squares are blown 1d6 squares.
    if: {self_is: on_the_map}
    do:
      - {around: 10, affects: all, do: [{call: gale, amount: 1d6}]}

  - up_to: 28
    name: Recoil
    text: You take 1d6.
    do:
      - {damage: 1d6}

  - up_to: 30
    name: Hiccup
    text: You teleport 1d6 squares.
    if: {self_is: on_the_map}
    do:
      - {call: blink, amount: 1d6}

  - up_to: 32
    name: Goat
    text: Something of yours becomes one.
    if: {self_is: on_the_map}
    do:
      - {snatch: [{summon: [goat], side: neutral, then: [{call: swallow_items}]}]}

  - up_to: 34
    name: Unmeant Gift
    text: Something of yours goes to someone within 20 squares.
    if: {self_is: on_the_map}
    do:
      - {snatch: [{call: pass_items, amount: 20}]}

  - up_to: 36
    name: Feather Duster
    text: Something of yours is one, for the dungeon turn.
    do:
      - {snatch: [{call: dust_items}]}

  - up_to: 38
    name: Slimed
    text: You are 2 squares slower.
    do:
      - lasting: Slimed
        harmful: true
        until: dungeon_turn
        again: stack
        effects: [{when: speed, add: -2*stacks}]

  - up_to: 40
    name: Reek
    text: Your own smell puts a bane on every test.
    do:
      - lasting: Reek
        harmful: true
        dice: 1
        effects: [{when: test, bane: 1}]

  - up_to: 42
    name: Shared Nightmare
    text: Your side takes 1d6 piercing, within 10 squares of the spell's target.
    if: {self_is: on_the_map}
    do:
      - {around: 10, to: other, affects: allies, do: [{damage: 1d6, piercing: true}]}

  - up_to: 44
    name: Bound to Rhyme
    text: Each time you speak, test Mind for a couplet. Tier 1 costs 1d6 piercing.
    do:
      - lasting: Bound to Rhyme
        harmful: true
        dice: 1
        effects: [{when: spoke, do: [{test: mind, to: self, t1: [{damage: 1d6, piercing: true}]}]}]

  - up_to: 46
    name: China Bones
    text: You take double from all but piercing damage.
    do:
      - lasting: China Bones
        harmful: true
        dice: 1
        effects: [{when: damage_taken, if: {without: piercing}, times: 2}]

  - up_to: 48
    name: Limned
    text: You cannot hide, and attacks on you have +2.
    do:
      - lasting: Limned
        harmful: true
        dice: 1
        effects:
          - {grant: conspicuous}
          - {when: targeted, if: {with: attack}, add: 2}

  - up_to: 50
    name: Flare
    text: All within 2 squares take 1d6.
    if: {self_is: on_the_map}
    do:
      - {around: 2, affects: all, do: [{damage: 1d6}]}

  - up_to: 52
    name: Bees from Below
    text: All within 3 squares resist with Strength.
    if: {self_is: on_the_map}
    do:
      - around: 3
        affects: all
        do: [{resist: strength, t1: [{damage: 6}, {inflict: weakened}], t2: [{damage: 3}]}]

  - up_to: 54
    name: Tentacles
    text: They lash all within 3 squares for 1d6, and are 3 wounds until a blade takes them off.
    if: {self_is: on_the_map}
    do:
      - {around: 3, affects: all, do: [{damage: 1d6}]}
      - {call: sprout_tentacles, amount: 3}
      - lasting: Tentacles
        harmful: true
        again: stack
        effects:
          - {grant: needs_a_hand}
          - {when: fight_end, quiet: true, do: [{call: get_help}]}
          - {when: dungeon_turn_end, quiet: true, do: [{call: get_help}]}
          - {when: rest_finished, quiet: true, do: [{call: get_help}]}
        abilities:
          - name: Cut Off a Tentacle
            text: It needs a blade, or a surgical kit.
            tags: helpable
            if:
              either:
                - {wielding: [slashing, chopping, surgical_kit]}
                - {self_not: fighting, carrying: [slashing, chopping, surgical_kit]}
            worth: 2
            do: [{call: cut_tentacle}]

  - up_to: 56
    name: Rain of Earth
    text: All within 2 squares resist with Agility.
    if: {self_is: on_the_map}
    do:
      - around: 2
        affects: all
        do: [{resist: agility, t1: [{damage: 6}, {inflict: prone}], t2: [{damage: 3}]}]

  - up_to: 58
    name: Red Guests
    text: 1d6 blood creatures appear, and they hate you.
    if: {self_is: on_the_map}
    do:
      - {summon: [blood_creature_a], count: 1d6, side: hostile, within: 5}

  - up_to: 60
    name: Jelly Legs
    text: You fall, and cannot stand.
    do:
      - lasting: Jelly Legs
        harmful: true
        dice: 1
        effects: [{grant: cannot_stand}]
      - {inflict: prone}

  - up_to: 62
    name: Four Feet
    text: Your hands are feet. You are 2 squares faster, and can hold nothing.
    do:
      - lasting: Four Feet
        harmful: true
        until: dungeon_turn
        effects:
          - {when: speed, add: 2}
          - {when: hands, times: 0}

  - up_to: 64
    name: Quicksand
    text: The ground within 1 square turns to it. Resist with Agility, or be held.
    if: {self_is: on_the_map, self_not: aloft}
    do:
      - aura: 1
        follows: false
        do:
          - zone: Quicksand
            until: dungeon_turn
            effects:
              - when: entered
                if: {target_not: [grabbed, object]}
                do: &sink
                  - resist: agility
                    t1:
                      - {grab: 0}
                      - lasting: Sinking
                        text: Takes 1d6 piercing as each round ends, until it escapes the quicksand.
                        harmful: true
                        until: dungeon_turn
                        effects:
                          - {when: round_end, if: {self_is: grabbed}, do: [{damage: 1d6, piercing: true}]}
                          - {when: turn_end, if: {self_not: grabbed}, quiet: true, do: [{end: Sinking}]}
                    t2:
                      - {grab: 0}
                      - lasting: Mired
                        text: Held by the quicksand until its next turn ends.
                        harmful: true
                        until: next_turn_end
                        ending: [{cure: [grabbed]}]
                    t3: [{stride: 2}]
              - {when: turn_start, if: {target_not: grabbed}, do: *sink}

  - up_to: 66
    name: Watched
    text: Far away, someone who wishes you ill sees and hears all that you do.
    do:
      - lasting: Watched
        harmful: true
        until: dungeon_turn

  - up_to: 68
    name: Flung Afar
    text: You teleport 5d10 squares.
    if: {self_is: on_the_map}
    do:
      - {call: blink, amount: 5d10}

  - up_to: 70
    name: Buried
    text: You are in the ground to the neck, and take 1d6 now and each round until dug out.
    if: {self_is: on_the_map, self_not: aloft}
    do:
      - {damage: 1d6}
      - {cure: [grabbed]}
      - {grab: 0}
      - lasting: Buried
        harmful: true
        effects:
          - {grant: needs_a_hand}
          - {when: round_start, if: {self_is: grabbed}, do: [{damage: 1d6}]}
          - {when: tier, if: {with: escape, tier: 2}, add: -1}
          - {when: tested, if: {with: escape, tier: 3}, quiet: true, do: [{end: Buried, to: self}]}
          - {when: turn_start, if: {self_not: grabbed}, quiet: true, do: [{end: Buried}]}
          - {when: fight_end, quiet: true, do: [{call: get_help}]}
          - {when: casting_over, if: {self_not: fighting}, quiet: true, do: [{call: get_help}]}
        abilities:
          - name: Dig Out
            text: Frees a buried friend.
            tags: helpable
            if: {unless: {under: Buried}}
            worth: 8
            do: [{end: Buried}, {cure: [grabbed]}]

  - up_to: 72
    name: Turned About
    text: A kindly spell goes to your nearest foe, and a cruel one to you.
    turns_spell: true

  - up_to: 74
    name: Slugs
    text: Half of your turns are spent bringing them up.
    do:
      - lasting: Slugs
        harmful: true
        dice: 1
        effects:
          - when: turn_start
            quiet: true
            do: [{roll: 1d2, do: [{only_if: {at_least: [1, amount]}, do: [{call: lose_turn}]}]}]

  - up_to: 76
    name: Fool's Gold
    text: 1d6 hundred coins, or one treasure, run to slag.
    do:
      - {call: melt_wealth, amount: 1d6}

  - up_to: 78
    name: Frog
    text: You are a tiny one, with 1 Stamina and no use of your gear or training.
    do:
      - lasting: Frog
        harmful: true
        dice: 1
        value: stamina
        effects:
          - {grant: [handless, untrained, climbs, swims]}
          - {when: size, add: -5}
          - {when: stamina, times: 0}
          - {when: test, if: {with: jump}, add: 2}
        ending: [{only_if: {at_least: [stamina, 1]}, do: [{heal: amount - 1}]}, {call: make_room}]
      - {call: make_room}

  - up_to: 80
    name: Mislaid
    text: Something of yours goes to another dungeon.
    do:
      - {snatch: [{call: exile_items}]}

  - up_to: 82
    name: Sealed
    text: You have no mouth or ears until you rest.
    do:
      - lasting: Sealed
        harmful: true
        until: rest
        effects: [{grant: [mute, deaf]}]

  - up_to: 84
    name: Mole Eyes
    text: Bright light is darkness to you.
    do:
      - lasting: Mole Eyes
        harmful: true
        dice: 2
        effects: [{grant: dazzled}]

  - up_to: 86
    name: Hungry Swarm
    text: It lets you have no rest until it has eaten 1,000 pounds of flesh.
    do:
      - lasting: Hungry Swarm
        harmful: true
        effects:
          - {grant: cannot_rest}
          - when: day_start
            quiet: true
            do:
              - only_if: {self_is: can_pay_a_butcher}
                do: [{choose: {pay_a_butcher_100_gc: &pay [{call: spend_coins, amount: 100}, {end: Hungry Swarm}], wait: []}}]
        ending: [{tally: flesh, reset: true, add: 0}]
        abilities:
          - {name: Pay a Butcher, text: 100 gc feeds the swarm., if: {self_is: can_pay_a_butcher}, do: *pay}
          - name: Feed the Swarm
            text: A human corpse is 150 pounds, and a ration 1.
            aim: {of: item, range: 1, if: {with_any: [corpse, ration]}}
            do:
              - {call: feed_swarm}
              - {only_if: {at_least: ["tally:flesh", 1000]}, to: self, do: [{end: Hungry Swarm}]}

  - up_to: 88
    name: Sapped Strength
    text: Your Strength is 1 lower until you rest.
    do:
      - lasting: Sapped Strength
        harmful: true
        until: rest
        again: stack
        effects: [{when: strength, add: -stacks}]

  - up_to: 90
    name: Sapped Agility
    text: Your Agility is 1 lower until you rest.
    do:
      - lasting: Sapped Agility
        harmful: true
        until: rest
        again: stack
        effects: [{when: agility, add: -stacks}]

  - up_to: 92
    name: Sapped Mind
    text: Your Mind is 1 lower until you rest.
    do:
      - lasting: Sapped Mind
        harmful: true
        until: rest
        again: stack
        effects: [{when: mind, add: -stacks}]

  - up_to: 94
    name: Torn Within
    text: You take 1d6 wounds.
    do:
      - {wound: 1d6}

  - up_to: 96
    name: Thunderbolt
    text: All within 5 squares take 3d6.
    if: {self_is: on_the_map}
    do:
      - {around: 5, affects: all, do: [{damage: 3d6}]}

  - up_to: 98
    name: Allergic to Magic
    text: Each spell or magic item used within 10 squares costs you 1d6 piercing.
    do:
      - lasting: Allergic to Magic
        harmful: true
        dice: 2
        effects:
          - {when: casting, do: &rash [{damage: 1d6, piercing: true, to: self}]}
          - {when: nearby_casting, if: {within: 10}, do: *rash}
          - {when: used, if: {with: magic, without: spell}, do: *rash}
          - {when: nearby_used, if: {with: magic, without: spell, within: 10}, do: *rash}

  - up_to: 100
    name: Slipping Grip
    text: Your castings are a tier worse, and tier 1 is a doom.
    do:
      - lasting: Slipping Grip
        harmful: true
        dice: 2
        effects:
          - {when: tier, if: {with: spell}, add: -1}
          - {grant: fumbles_spells}

  - up_to: 101
    name: Antlers
    text: They are yours for good. Headgear must be altered to fit.
    do:
      - {call: shed_headgear}
      - lasting: Antlers
        harmful: true
        effects: [{grant: antlered}]
        abilities:
          - name: Alter Headgear
            text: A smith charges 50 gc.
            aim: {of: item, if: {thing: headgear}}
            if: {self_is: can_pay_a_smith}
            do: [{call: spend_coins, amount: 50}, {mark: altered}]

  - up_to: 102
    name: Jumbled Lessons
    text: One expertise becomes another, for good.
    if: {self_is: retrainable}
    do:
      - {call: scramble_training}

  - up_to: 103
    name: Weapon Hand
    text: One hand is a weapon, for good.
    do:
      - {call: pick_a_hand}
      - {call: graft_weapon}
      - lasting: Weapon Hand
        harmful: true
        effects:
          - {when: hands, add: -1}
          - {grant: cannot_attack, if: {this: true, with: thrown}}

  - up_to: 104
    name: At Death's Door
    text: You lose all your Stamina, and take 2d6 wounds.
    do:
      - {call: drain_stamina}
      - {wound: 2d6}

  - up_to: 105
    name: Collected
    text: Hell takes you, with all that you carry.
    do:
      - {call: damn}
