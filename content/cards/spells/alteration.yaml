animal_form:
  name: Animal Form
  icon: pawprint
  discipline: alteration
  text: Become an animal of power 0, 2 or 4 at most, gear and all, for 1 usage die. A deadly blow only changes you back.
  abilities:
    - name: Animal Form
      cost: maneuver
      do:
        - by_tier: [0, 2, 4]
          cast:
            - shapeshift: animal
              power: amount
              effects: [{grant: handless}, {when: dying, quiet: true, do: [{call: regain_own_shape}]}]

repair:
  name: Repair
  icon: repair
  discipline: alteration
  text: An object beside you regains 1, 4 or 8 Stamina plus your Mind, or a damaged piece of gear is made whole.
  abilities:
    - name: Repair
      cost: maneuver
      aim: {of: object, range: 1}
      do: [{cast: [{heal: amount + mind}], by_tier: [1, 4, 8]}]
    - name: Repair Gear
      cost: maneuver
      aim: {of: item, range: 1, if: {thing: damaged}}
      if: {self_not: fighting}
      do: [{cast: [{call: mend_item}]}]

take_shape:
  name: Take Shape
  icon: arcane-mask
  discipline: alteration
  text: At tier 2, look like another creature, size included, for 1 usage die. At tier 3, have its speed and Stamina too.
  abilities:
    - name: Take Shape
      cost: maneuver
      do:
        - cast: []
          t2: [{shapeshift: looks, effects: &disguise [{when: test, if: {with_any: [hide, sneak]}, edge: 1}]}]
          t3: [{shapeshift: build, effects: *disguise}]

shrink:
  name: Shrink
  icon: implosion
  discipline: alteration
  rank: 1
  price: 500
  text: A creature beside you loses a size and 2 weapon damage at tier 2, or twice that at tier 3, for 1 usage die.
  abilities:
    - name: Shrink
      cost: maneuver
      aim: {of: creature, range: 1}
      do:
        - cast: []
          t2:
            - lasting: Shrunk
              dice: 1
              harmful: true
              effects: [{when: size, add: -1}, {when: weapon_damage, if: {with: weapon}, add: -2}]
              ending: [{call: make_room}]
            - {call: make_room}
          t3:
            - lasting: Shrunk
              dice: 1
              harmful: true
              effects: [{when: size, add: -2}, {when: weapon_damage, if: {with: weapon}, add: -4}]
              ending: [{call: make_room}]
            - {call: make_room}

stubborn_object:
  name: Stubborn Object
  icon: anchor
  discipline: alteration
  rank: 1
  price: 500
  text: An item or a shut door stays put for 1 usage die, unless Strength 2, 3 or 4 is brought to it.
  abilities:
    - name: Stubborn Object
      cost: maneuver
      aim: {of: item, range: 1}
      if: {self_is: on_the_map}
      do: [{cast: [{pin: amount}], by_tier: [2, 3, 4]}]
    - name: Stubborn Door
      cost: maneuver
      if: {self_is: by_a_shut_door}
      do: [{cast: [{pin: amount}], by_tier: [2, 3, 4]}]
