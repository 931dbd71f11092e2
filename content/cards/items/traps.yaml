ball_bearings:
  name: Ball Bearings
  text: Scatter them over 2 by 2 squares. Whoever enters resists with Agility or falls prone, and at tier 1 takes 4 damage.
  icon: circle-of-circles
  kind: trap
  price: 5
  stack: 2
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: square, range: 1, area: {shape: cube, size: 2}}
      do:
        - zone: Ball Bearings
          icon: circle-of-circles
          effects:
            - {when: entered, do: [{resist: agility, t1: [{damage: 4}, {inflict: prone}], t2: [{inflict: prone}]}]}

caltrops:
  name: Caltrops
  text: Scatter them over 2 by 2 squares. Whoever enters resists with Agility, and takes 2 damage at tier 2, or 4 and -2 speed until healed at tier 1.
  icon: shuriken
  kind: trap
  price: 5
  stack: 2
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: square, range: 1, area: {shape: cube, size: 2}}
      do:
        - zone: Caltrops
          icon: shuriken
          effects:
            - when: entered
              do:
                - resist: agility
                  t1:
                    - {damage: 4}
                    - {lasting: Lamed, text: -2 speed until healed., until: healed, harmful: true, effects: [{when: speed, add: -2}]}
                  t2: [{damage: 2}]

bear_trap:
  name: Bear Trap
  text: Set it beside you. Whoever steps on it takes 1d6 damage and, unless bigger than large, is held. It has 10 Stamina.
  icon: bear-trap
  kind: trap
  price: 250
  craft: {by: blacksmithing, goal: 50, uses: 2, needs: {iron_bar: 2}}
  abilities:
    - cost: maneuver
      spends: item
      aim: {of: square, range: 1}
      do:
        - zone: Bear Trap
          icon: bear-trap
          stamina: 10
          once: true
          effects:
            - {when: entered, do: [{damage: 1d6}, {only_if: {max_size: large}, do: [{grab: 1}]}]}
          ending: [{leave: {item: bear_trap}}]
