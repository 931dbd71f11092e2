# What a buried crow may grant. Each is spent by using it.
cooperation:
  name: Boon of Cooperation
  text: One assist of yours is worth 2 more for each level of the crypt.
  effects:
    - when: spoke
      if: {with: assist}
      may: true
      do: [{call: aid_more, amount: 2*crypt_level}, {end: Boon of Cooperation, to: self}]

disappearance:
  name: Boon of Disappearance
  text: Turn invisible, for a round for each level of the crypt.
  abilities:
    - cost: free
      advised: {self_is: wounded}
      worth: 3
      do:
        - {lasting: Invisible, text: Unseen for a round for each level of the crypt., rounds: crypt_level, effects: [{grant: invisible}]}
        - {end: Boon of Disappearance}

escape:
  name: Boon of Escape
  text: Teleport 3 squares for each level of the crypt.
  abilities:
    - cost: free
      advised: {self_is: grabbed}
      worth: 3
      do: [{teleport: 3*crypt_level}, {end: Boon of Escape}]

flight:
  name: Boon of Flight
  text: Fly at your speed, for a round for each level of the crypt.
  abilities:
    - cost: free
      do:
        - {lasting: Flying, text: Flies at its speed for a round for each level of the crypt., rounds: crypt_level, effects: [{grant: flies}]}
        - {end: Boon of Flight}

fury:
  name: Boon of Fury
  text: One hit of yours deals 1d6 more damage for each level of the crypt.
  effects:
    - when: hitting
      may: true
      advised: {at_least: [target_power, 3]}
      do: [{call: add_d6s, amount: crypt_level}, {end: Boon of Fury, to: self}]

greed:
  name: Boon of Greed
  text: Learn the way to the dearest treasures on this floor, one for each level of the crypt.
  abilities:
    - cost: free
      if: {self_is: delving}
      do: [{call: sense_treasure, amount: crypt_level}, {end: Boon of Greed}]

knowledge:
  name: Boon of Knowledge
  text: Learn about one subject, secrets included, a fact for each level of the crypt.
  abilities:
    - cost: free
      if: {self_is: curious}
      do: [{look_up: crypt_level, secrets: true, one_subject: true}, {end: Boon of Knowledge}]

rescue:
  name: Boon of Rescue
  text: Raise a resistance roll by a tier, once for each level of the crypt.
  effects:
    - when: rolled
      if: {with: resistance, doom: false, tier: [1, 2]}
      may: true
      advised: {tier: 1}
      do:
        - {improve: 1}
        - {tally: boon_charges, to: self}
        - {only_if: {at_least: ["tally:boon_charges", crypt_level]}, to: self, do: [{end: Boon of Rescue}]}

swiftness:
  name: Boon of Swiftness
  text: Gain 1 speed for each level of the crypt, until this dungeon turn ends.
  abilities:
    - cost: free
      do:
        - lasting: Swift
          text: 1 more speed for each level of the crypt, until this dungeon turn ends.
          until: dungeon_turn
          value: crypt_level
          effects: [{when: speed, add: value}]
        - {end: Boon of Swiftness}

vitality:
  name: Boon of Vitality
  text: Once, when you regain Stamina, regain 2 more for each level of the crypt.
  effects:
    - when: healed
      if: {without: rest}
      may: true
      do: [{change: 2*crypt_level}, {end: Boon of Vitality, to: self}]
