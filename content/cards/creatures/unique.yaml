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
      text: Within 20 squares, walls or no, he knows where every magic ring is. He goes for them, and for their bearers.
      effects:
        - {when: covets, if: &ring {with_any: &rings [finger, magic_ring]}, add: 20}
        - grant: pinpoints
          if:
            at_least: [20, distance]
            as_target: {carrying: *rings}
    - name: A Ring for Your Life
      text: He vanishes with the first magic ring that he is tossed or can pick up.
      abilities:
        - name: Take the Ring
          cost: maneuver
          aim: &at_a_ring {of: item, range: 1, if: *ring}
          worth: 100
          do: [{call: make_off}]
      effects:
        - when: nearby_turn_start
          if: {target_is: enemy, within: 10, as_target: {carrying: *rings, unless: {under: Asked for a Ring}}}
          quiet: true
          do:
            - lasting: Asked for a Ring
              text: The Ring Collector will leave if he is given one.
              until: fight
              abilities:
                - name: Give Up a Ring
                  text: Toss him a magic ring from within 5 squares. He vanishes with it.
                  if: {self_is: near_my_asker}
                  aim: *at_a_ring
                  advised: {self_is: hurt}
                  worth: 40
                  do: [{call: make_off}]
    - name: Shunned by Blood
      text: Blood creatures keep 5 squares from him, and spare anyone within that who has not hurt them.
      effects:
        - when: nearby_turn_start
          if: {target_is: blood, at_least: [20, distance], as_target: {unless: {under: Repelled}}}
          quiet: true
          do: [{lasting: Repelled, text: Keeps 5 squares from the Ring Collector., until: fight, effects: [{when: keeps_off, add: 5}]}]
        - {when: nearby_damaged, if: {target_is: blood}, quiet: true, do: [{call: bear_a_grudge}]}
