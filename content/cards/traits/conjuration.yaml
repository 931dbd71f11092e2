lasting_conjuration:
  name: Lasting Conjuration
  tree: conjuration
  cost: 500
  row: 1
  column: 1
  links: [conjuration_mastery, long_distance_jump, blessed_summons]
  text: Where your conjuration spells last by usage dice, they get one more.
  effects:
    - {when: duration_dice, if: {with: [spell, conjuration]}, add: 1}

jumper:
  name: Jumper
  tree: conjuration
  cost: 500
  row: 1
  column: 2
  links: [conjuration_mastery, long_distance_jump, blessed_summons]
  text: Your conjurations teleport farther by your Mind.
  effects:
    - {when: teleport, if: {with: [spell, conjuration]}, add: mind}

summoning_ward:
  name: Summoning Ward
  tree: conjuration
  cost: 500
  row: 1
  column: 3
  links: [conjuration_mastery, long_distance_jump, blessed_summons]
  text: What you summon has its power in AD. Summon Object can bring you an animal.
  effects:
    - {grant: summons_beasts}
    - when: summoned
      if: {with: conjuration}
      quiet: true
      do: [{lasting: Summoning Ward, ad: target_power}]

conjuration_mastery:
  name: Conjuration Mastery
  tree: conjuration
  cost: 1000
  row: 2
  column: 1
  links: [lasting_conjuration, jumper, summoning_ward, blip, baleful_teleport]
  text: Your conjuration spells skip the chaos roll up to rank 1. Above that, their backlash rolls are 2 lower.
  effects:
    - {grant: no_chaos, if: {with: conjuration, at_least: [1, rank]}}
    - {when: backlash, if: {with: conjuration, at_least: [rank, 2]}, add: -2}

long_distance_jump:
  name: Long Distance Jump
  tree: conjuration
  cost: 1000
  row: 2
  column: 2
  links: [lasting_conjuration, jumper, summoning_ward, blip, baleful_teleport]
  text: Your conjurations teleport farther by your Mind. It adds to Jumper.
  effects:
    - {when: teleport, if: {with: [spell, conjuration]}, add: mind}

blessed_summons:
  name: Blessed Summons
  tree: conjuration
  cost: 1000
  row: 2
  column: 3
  links: [lasting_conjuration, jumper, summoning_ward, improved_summons]
  text: What you summon arrives blessed. Summon Object can bring you an animal.
  effects:
    - {grant: summons_beasts}
    - when: summoned
      if: {with: conjuration}
      do: [{inflict: blessed}]

blip:
  name: Blip
  tree: conjuration
  cost: 1500
  row: 3
  column: 1
  links: [conjuration_mastery, long_distance_jump, split_conjuration, portal_pocket]
  text: After a conjuration, you can teleport as many squares as your Mind.
  effects:
    - when: cast
      if: {with: conjuration}
      do: [{teleport: mind, to: self}]

baleful_teleport:
  name: Baleful Teleport
  tree: conjuration
  cost: 1500
  row: 3
  column: 2
  links: [conjuration_mastery, long_distance_jump, split_conjuration, portal_pocket]
  text: A foe that your conjuration teleports takes twice your Mind in damage. Teleport Object can send a foe.
  effects:
    - {grant: teleports_foes}
    - when: teleported
      if: {with: [spell, conjuration], target_is: enemy}
      do: [{damage: 2*mind}]

improved_summons:
  name: Improved Summons
  tree: conjuration
  cost: 1500
  row: 3
  column: 3
  links: [blessed_summons, telepathic_connection]
  text: Add your Mind to the power of what you can summon. Summon Object can bring you an animal.
  effects:
    - {grant: summons_beasts}
    - {when: summon_power, if: {with: conjuration}, add: mind}

split_conjuration:
  name: Split Conjuration
  tree: conjuration
  cost: 2000
  row: 4
  column: 1
  links: [blip, baleful_teleport]
  text: Your conjuration spells for one target can take two.
  effects:
    - {when: targets, if: {with: [spell, conjuration], at_least: [1, amount]}, add: 1}

portal_pocket:
  name: Portal Pocket
  tree: conjuration
  cost: 2000
  row: 4
  column: 2
  links: [blip, baleful_teleport]
  text: One more belt slot, outside the world. What is in it is lost if you die.
  effects:
    - {when: belt_slots, add: 1}
    - {when: died, do: [{call: void_pocket}]}

telepathic_connection:
  name: Telepathic Connection
  tree: conjuration
  cost: 2000
  row: 4
  column: 3
  links: [improved_summons]
  text: You know what your summons see, and command them from anywhere. Summon Object can bring you an animal.
  effects:
    - {grant: summons_beasts}
    - {grant: commands_afar, if: {target_is: summoned}}
    - {grant: pinpoints, if: {target_is: seen_by_my_summons}}
