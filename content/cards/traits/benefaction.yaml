lasting_benefaction:
  name: Lasting Benefaction
  tree: benefaction
  cost: 500
  row: 1
  column: 1
  links: [benefaction_mastery, many_blessings, benefaction_ward]
  text: Where your benefaction spells last by usage dice, they get one more.
  effects:
    - {when: duration_dice, if: {with: [spell, benefaction]}, add: 1}

enhanced_healing:
  name: Enhanced Healing
  tree: benefaction
  cost: 500
  row: 1
  column: 2
  links: [benefaction_mastery, many_blessings, benefaction_ward]
  text: Add your Mind to the Stamina that your benefactions restore.
  effects:
    - {when: healing_given, if: {with: [spell, benefaction]}, add: mind}

first_responder:
  name: First Responder
  tree: benefaction
  cost: 500
  row: 1
  column: 3
  links: [benefaction_mastery, many_blessings, benefaction_ward]
  text: When a friend in range is hurt, your reaction can cast a healing spell in hand on them.
  effects:
    - when: nearby_damaged
      if: {target_is: within_my_healing, target_not: enemy, as_target: {self_is: hurt}}
      cost: reaction
      do: [{call: respond}]

benefaction_mastery:
  name: Benefaction Mastery
  tree: benefaction
  cost: 1000
  row: 2
  column: 1
  links: [lasting_benefaction, enhanced_healing, first_responder, ranged_benefaction]
  text: Your benefaction spells skip the chaos roll up to rank 1. Above that, their backlash rolls are 2 lower.
  effects:
    - {grant: no_chaos, if: {with: benefaction, at_least: [1, rank]}}
    - {when: backlash, if: {with: benefaction, at_least: [rank, 2]}, add: -2}

many_blessings:
  name: Many Blessings
  tree: benefaction
  cost: 1000
  row: 2
  column: 2
  links: [lasting_benefaction, enhanced_healing, first_responder, some_for_me, blessed_benefaction]
  text: When your spell blesses another, you may share in it, as often a rest as your Mind.
  effects:
    - when: inflicted
      if: {with: [spell, benefaction, blessed], self_not: blessed}
      may: true
      uses: {count: mind}
      do: [{inflict: blessed, to: self}]

benefaction_ward:
  name: Benefaction Ward
  tree: benefaction
  cost: 1000
  row: 2
  column: 3
  links: [lasting_benefaction, enhanced_healing, first_responder, some_for_me, blessed_benefaction]
  text: Each benefaction also wards someone within 5 squares with AD equal to your Mind, until they rest.
  effects:
    - when: cast
      if: {with: benefaction}
      do:
        - around: 5
          to: self
          affects: allies
          pick: 1
          do: [{lasting: Benefaction Ward, ad: mind, until: rest}]

ranged_benefaction:
  name: Ranged Benefaction
  tree: benefaction
  cost: 1500
  row: 3
  column: 1
  links: [benefaction_mastery, split_benefaction, stitching_magic]
  text: Your benefactions that need a touch reach 5 squares.
  effects:
    - {when: range, if: {with: [spell, benefaction], at_least: [1, amount]}, add: 4}

some_for_me:
  name: Some For Me
  tree: benefaction
  cost: 1500
  row: 3
  column: 2
  links: [many_blessings, benefaction_ward, split_benefaction, stitching_magic]
  text: When your benefaction heals another, you regain Stamina equal to your Mind plus its rank.
  effects:
    - when: gave_healing
      if: {with: [spell, benefaction], target_not: me}
      quiet: true
      do: [{tally: soothed, to: self}]
    - when: cast
      if: {with: benefaction, at_least: ["tally:soothed", 1], self_is: hurt}
      do: [{heal: mind + rank, to: self}]
    - when: casting_over
      if: {with: benefaction}
      quiet: true
      do: [{tally: soothed, to: self, reset: true, add: 0}]

blessed_benefaction:
  name: Blessed Benefaction
  tree: benefaction
  cost: 1500
  row: 3
  column: 3
  links: [many_blessings, benefaction_ward, burn_blessings]
  text: Each benefaction also blesses someone within 5 squares.
  effects:
    - when: cast
      if: {with: benefaction}
      do: [{around: 5, to: self, affects: allies, pick: 1, if: {target_not: blessed}, do: [{inflict: blessed}]}]

split_benefaction:
  name: Split Benefaction
  tree: benefaction
  cost: 2000
  row: 4
  column: 1
  links: [ranged_benefaction, some_for_me]
  text: Your benefaction spells for one target can take two.
  effects:
    - {when: targets, if: {with: [spell, benefaction], at_least: [1, amount]}, add: 1}

stitching_magic:
  name: Stitching Magic
  tree: benefaction
  cost: 2000
  row: 4
  column: 2
  links: [ranged_benefaction, some_for_me]
  text: Your benefactions close one more wound.
  effects:
    - {when: wounds_mended, if: {with: [spell, benefaction]}, add: 1}

burn_blessings:
  name: Burn Blessings
  tree: benefaction
  cost: 2000
  row: 4
  column: 3
  links: [blessed_benefaction]
  text: Your benefaction may spend its target's blessing, for 1d6 Stamina or a wound.
  effects:
    - when: cast
      if: {with: benefaction, any_target: &in_need {target_is: blessed, as_target: {self_is: [hurt, wounded]}}}
      may: true
      advised: {any_target: {target_is: wounded, as_target: {self_is: blessed}}}
      do:
        - only_if: *in_need
          do: [{cure: [blessed]}, {choose: {restore_stamina: [{heal: 1d6}], close_a_wound: [{mend: 1}]}}]
