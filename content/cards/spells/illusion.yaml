cacophony:
  name: Cacophony
  icon: ringing-bell
  discipline: illusion
  text: A false sound within 10 squares draws all within 5 or 10 squares of it, plus your Mind, at tier 2 or 3.
  abilities:
    - name: Cacophony
      cost: maneuver
      aim: {of: square, range: 10}
      do: [{cast: [{clamor: amount + mind}], by_tier: [null, 5, 10]}]

light:
  name: Light
  icon: sun
  discipline: illusion
  text: An item with no usage dice sheds 0/5, 5/5 or 10/10 light for 1 usage die.
  abilities:
    - name: Light
      cost: maneuver
      aim: {of: item, range: 1, if: {without: light_source, at_least: [0, item_dice]}}
      do:
        - cast: []
          t1: [{shine: {dim: 5}, dice: 1}]
          t2: [{shine: {bright: 5, dim: 5}, dice: 1}]
          t3: [{shine: {bright: 10, dim: 10}, dice: 1}]

minor_phantasm:
  name: Minor Phantasm
  icon: kaleidoscope
  discipline: illusion
  text: A tiny, small or medium image within 10 squares, for 1 usage die. Foes go for it while it is the nearest mark.
  abilities:
    - name: Minor Phantasm
      cost: maneuver
      aim: {of: square, range: 10}
      do: [{cast: [{phantasm: amount}], by_tier: [0, 1, 2]}]
