ring_collector:
  name: Ring Collector
  aka: [Namlin]
  icon: crown
  type: unique
  power: 20
  stamina: 100
  speed: 7
  agility: 4
  mind: 5
  strength: 4
  reactions: 4
  attacks:
    - name: Kneel
      bonus: 5
      ranged: 10
      t2: 8
      t3: 14
      effects:
        - {when: hit, if: {tier: 3}, do: [{inflict: prone}]}
    - name: Sword
      bonus: 4
      melee: 1
      t2: 7
      t3: 12
      weapon: slashing
      effects:
        - {when: hit, if: {target_is: slain}, do: [{around: 1, do: [{damage: 1d6}]}]}
    - {name: Punches, bonus: 4, melee: 1, targets: 2, t2: 4, t3: 8}
  features:
    - name: Literally Kneel
      text: A tier 3 Kneel knocks its target down.
    - name: Exploding Sword
      text: Whoever his Sword kills bursts, for 1d6 damage to all beside them.
    - name: Extra Action
      text: He has one more action or maneuver each turn.
      effects:
        - {when: extra_actions, add: 1}
    - name: Vanish
      text: Once between rests, he teleports to a place he knows, up to 50 miles off.
      abilities:
        - uses: {per: rest}
          advised: {at_least: [25, stamina]}
          worth: 50
          do: [{call: depart}]
    - name: Ring Sense
      text: Within 20 squares, walls or no, he knows where anyone with a magic ring is.
      effects:
        - grant: pinpoints
          if:
            at_least: [20, distance]
            as_target: {carrying: [magic_ring, death_ring, life_ring, minor_telekinesis_ring]}
