interposing_arm:
  name: Interposing Arm
  tree: armor
  cost: 500
  row: 1
  column: 1
  links: [hurl_shield]
  text: As a reaction, your shield takes a weapon's blow meant for an ally next to you.
  effects:
    - when: nearby_taking_damage
      if:
        with: [attack, weapon]
        without: piercing
        target_is: ally
        within: 1
        holds: {with: shield, at_least: [item_ad, 1]}
        at_least: [amount, 1]
      cost: reaction
      advised: {at_least: [life, target_life]}
      do: [{interpose: {with: shield}}]

stalwart:
  name: Stalwart
  tree: armor
  cost: 500
  row: 1
  column: 2
  links: [sacrifice_armor, headgear]
  text: In a suit of armor you are forced 1 square less, and only a tier 3 attack or a failed resistance floors you.
  effects:
    - {when: forced, if: {self_is: armored}, add: -1}
    - {grant: immune_prone, if: {self_is: armored, with: attack, tier: [1, 2]}}
    - {grant: immune_prone, if: {self_is: armored, with: resistance, tier: [2, 3]}}

stand_strong:
  name: Stand Strong
  tree: armor
  cost: 500
  row: 1
  column: 3
  links: [sacrifice_armor, headgear]
  text: A suit of armor gives you +1 to resist with Strength.
  effects:
    - {when: test, if: {with: [resistance, strength], self_is: armored}, add: 1}

hurl_shield:
  name: Hurl Shield
  tree: armor
  cost: 1000
  row: 2
  column: 1
  links: [interposing_arm, wall_of_protection]
  text: Throw your shield 5 squares for 3 or 6 damage, plus Strength.
  attacks:
    - {item: shield, weapon: bashing, stat: [strength], ranged: 5, t2: 3, t3: 6}

sacrifice_armor:
  name: Sacrifice Armor
  tree: armor
  cost: 1000
  row: 2
  column: 2
  links: [stalwart, stand_strong, immovable]
  text: When an attack breaks through your suit or shield, you may destroy it to stop the rest.
  effects:
    - when: armor_broken
      if: {with: [attack, armor]}
      may: true
      advised: {at_least: [amount + 2, life]}
      do: [{change: 0, times: 0}, {destroy: used}]

headgear:
  name: Headgear
  tree: armor
  cost: 1000
  row: 2
  column: 3
  links: [stalwart, stand_strong, jury_rig_repairs]
  text: A suit of armor, or magic worn on the head, gives you +1 to resist with Mind.
  effects:
    - {when: test, if: {with: [resistance, mind], either: [{self_is: armored}, {slot_filled: head}]}, add: 1}

wall_of_protection:
  name: Wall of Protection
  tree: armor
  cost: 1500
  row: 3
  column: 1
  links: [hurl_shield, shield_bash, second_skin, pierce_this]
  text: A shield gives you +1 to resist with Agility, and your reaction shares that with allies next to you.
  effects:
    - {when: test, if: {with: [resistance, agility], wielding: shield}, add: 1}
    - when: resisting
      if: {with: agility, wielding: shield, any_target: {target_is: ally, target_not: me, within: 1}}
      cost: reaction
      do:
        - only_if: {target_is: ally, target_not: me, within: 1}
          do:
            - lasting: Behind the Shield
              text: +1 on this resistance roll.
              until: turn
              effects:
                - {when: test, if: {with: [resistance, agility]}, add: 1}
                - {when: tested, if: {with: resistance}, quiet: true, do: [{end: Behind the Shield, to: self}]}

immovable:
  name: Immovable
  tree: armor
  cost: 1500
  row: 3
  column: 2
  links: [sacrifice_armor, shield_bash, second_skin, pierce_this]
  text: In heavy armor, nobody your size or smaller moves or floors you with Knockback or a mundane attack.
  effects:
    - grant: [immovable, immune_prone]
      if: {with_any: [attack, knockback], without: magic, wielding: heavy_armor, at_least: [0, size_gap]}

jury_rig_repairs:
  name: Jury-Rig Repairs
  tree: armor
  cost: 1500
  row: 3
  column: 3
  links: [headgear, shield_bash, second_skin, pierce_this]
  text: Once a rest, between fights, patch 1d6 AD back into a suit or shield.
  abilities:
    - cost: out_of_combat
      aim: {of: item, if: {with: armor, item_is: dented}}
      uses: {per: rest}
      do: [{call: patch_up, amount: 1d6}]

shield_bash:
  name: Shield Bash
  tree: armor
  cost: 2000
  row: 4
  column: 1
  links: [wall_of_protection, immovable, jury_rig_repairs]
  text: With a shield in hand, a tier 3 Knockback that moves its target also floors it.
  effects:
    - {when: has_forced, if: {with: knockback, tier: 3, wielding: shield}, do: [{inflict: prone}]}

second_skin:
  name: Second Skin
  tree: armor
  cost: 2000
  row: 4
  column: 2
  links: [wall_of_protection, immovable, jury_rig_repairs]
  text: The suit that you wear fills one slot fewer in your backpack.
  effects:
    - {when: item_slots, if: {with: [suit, worn]}, add: -1}

pierce_this:
  name: Pierce This
  tree: armor
  cost: 2000
  row: 4
  column: 3
  links: [wall_of_protection, immovable, jury_rig_repairs]
  text: Once a rest, let your AD take damage that would pierce it.
  effects:
    - when: taking_damage
      if: {with: piercing, at_least: [ad, 1]}
      may: true
      advised: {either: [{at_least: [amount, 3]}, {at_least: [amount, stamina]}]}
      uses: {per: rest}
      do: [{call: turn_the_point}]
