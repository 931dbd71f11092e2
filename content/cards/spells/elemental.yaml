create_water:
  name: Create Water
  icon: water-drop
  discipline: elemental
  text: Drop 1, 5 or 10 gallons within 10 squares, soaking whoever is there and putting out flames.
  abilities:
    - name: Create Water
      cost: maneuver
      aim: {of: square, range: 10}
      do: [{cast: [{drench: amount}], by_tier: [1, 5, 10]}]

fire_hands:
  name: Fire Hands
  icon: flaming-claw
  discipline: elemental
  text: A burning touch.
  attacks:
    - name: Fire Hands
      weapon: elemental
      stat: [mind]
      melee: 1
      t2: 4
      t3: 8
      effects:
        - {when: hit, if: {target_is: by_fuel}, quiet: true, do: [{ignite: true}]}

fire_lance:
  name: Fire Lance
  icon: flaming-arrow
  discipline: elemental
  text: A bolt of flame that flies 10 squares.
  attacks:
    - name: Fire Lance
      weapon: elemental
      stat: [mind]
      ranged: 10
      t2: 2
      t3: 4
      effects:
        - {when: hit, if: {target_is: by_fuel}, quiet: true, do: [{ignite: true}]}

spark:
  name: Spark
  icon: lightning-trio
  discipline: elemental
  text: Lightning forks to two targets on one roll.
  attacks:
    - {name: Spark, weapon: elemental, stat: [mind], ranged: 5, targets: 2, t2: 1, t3: 3}

stream:
  name: Stream
  icon: splash
  discipline: elemental
  text: A jet of water strikes all in a line of 5 squares.
  attacks:
    - {name: Stream, weapon: elemental, stat: [mind], ranged: 1, area: {shape: line, size: 5}, t2: 2, t3: 4}

thunder:
  name: Thunder
  icon: lightning-storm
  discipline: elemental
  text: A thunderclap that also pushes 1 square, or 2 at tier 3.
  attacks:
    - name: Thunder
      weapon: elemental
      stat: [mind]
      ranged: 5
      t2: 2
      t3: 4
      effects:
        - {when: hit, if: {tier: 2}, quiet: true, do: [{push: 1}]}
        - {when: hit, if: {tier: 3}, quiet: true, do: [{push: 2}]}
