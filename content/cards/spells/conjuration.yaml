jaunt:
  name: Jaunt
  icon: player-teleport
  discipline: conjuration
  text: Teleport 5 squares plus your Mind at tier 2, or 10 plus your Mind at tier 3.
  abilities:
    - name: Jaunt
      cost: maneuver
      if: {self_is: on_the_map}
      do: [{cast: [{teleport: amount + mind}], by_tier: [null, 5, 10]}]

summon_object:
  name: Summon Object
  icon: cubes
  discipline: conjuration
  text: Call up a piece of plain gear worth 10, 50 or 100 gc at most, for 1 usage die.
  abilities:
    - name: Summon Object
      cost: maneuver
      do: [{cast: [{conjure: amount, dice: 1}], by_tier: [10, 50, 100]}]
    - name: Summon Animal
      cost: maneuver
      text: An animal of power 0, 2 or 4 at most obeys you for 1 usage die.
      if: {granted: summons_beasts, self_is: on_the_map}
      do: [{cast: [{summon: [], power: amount, dice: 1}], by_tier: [0, 2, 4]}]

teleport_object:
  name: Teleport Object
  icon: divert
  discipline: conjuration
  text: Send a tiny thing within 10 squares 5 or 10 squares plus your Mind, at tier 2 or 3. It can land in a free hand.
  abilities:
    - name: Teleport Object
      cost: maneuver
      aim: {of: item, range: 10, if: {thing: tiny}}
      if: {self_is: on_the_map}
      do: [{cast: [{send_item: amount + mind}], by_tier: [null, 5, 10]}]
    - name: Teleport Foe
      cost: maneuver
      aim: {of: enemy, range: 10, if: {target_is: no_larger}}
      text: Send a foe no bigger than you 5 or 10 squares plus your Mind, at tier 2 or 3.
      if: {granted: teleports_foes}
      do: [{cast: [{teleport: amount + mind}], by_tier: [null, 5, 10], worth: 3}]
