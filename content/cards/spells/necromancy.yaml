bone_capture:
  name: Bone Capture
  icon: bone-bite
  discipline: necromancy
  text: Bones clutch at the target, and at tier 3 pull it down.
  attacks:
    - name: Bone Capture
      weapon: necromancy
      stat: [mind]
      ranged: 5
      t2: 2
      t3: 4
      effects:
        - {when: hit, if: {tier: 3}, quiet: true, do: [{inflict: prone}]}

minor_curse:
  name: Minor Curse
  icon: bleeding-eye
  discipline: necromancy
  text: A touch deals 2 or 4 damage plus your Mind, at tier 2 or 3, and tier 3 weakens. It is no attack, so nothing counters.
  abilities:
    - name: Minor Curse
      cost: action
      aim: {of: creature, range: 1}
      do: [{cast: [{damage: amount + mind}], by_tier: [null, 2, 4], t3: [{inflict: weakened}]}]

monster_sense:
  name: Monster Sense
  icon: aware
  discipline: necromancy
  text: For 1 usage die you know where each monster within 1, 5 or 10 squares is, walls or no.
  abilities:
    - name: Monster Sense
      cost: maneuver
      do:
        - by_tier: [1, 5, 10]
          cast:
            - lasting: Monster Sense
              dice: 1
              value: amount
              effects: [{grant: pinpoints, if: {target_is: monster, at_least: [value, distance]}}]

corrupt:
  name: Corrupt
  icon: poison-cloud
  discipline: necromancy
  rank: 1
  price: 500
  text: Rot that at tier 3 leaves the target vulnerable.
  attacks:
    - name: Corrupt
      weapon: necromancy
      stat: [mind]
      ranged: 5
      t2: 4
      t3: 8
      effects:
        - {when: hit, if: {tier: 3}, quiet: true, do: [{inflict: vulnerable}]}

deadspeech:
  name: Deadspeech
  icon: speech-bubble
  discipline: necromancy
  rank: 1
  price: 500
  text: A corpse beside you must answer 1, 3 or 5 questions truly, about this place, its secrets or its creatures.
  abilities:
    - name: Deadspeech
      cost: maneuver
      aim: {of: corpse, range: 1}
      do: [{cast: [{look_up: amount, secrets: true}], by_tier: [1, 3, 5]}]
