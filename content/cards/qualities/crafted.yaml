# Qualities that only a smith can give.

honed:
  name: Honed
  text: Deals 1 more damage, until an attack with it rolls a doom.
  effects:
    - {when: weapon_damage, if: {this: true}, add: 1}
    - {when: attack_done, if: {this: true, doom: true}, do: [{quality: honed, remove: true}]}

guarded:
  name: Guarded
  text: Gives the AD to parry with, 2 for a light weapon, 6 for one of two slots, and otherwise 4.
  effects:
    - {when: parry, if: {this: true}, add: 4}
    - {when: parry, if: {this: true, with: light}, add: -2}
    - {when: parry, if: {this: true, at_least: [item_slots, 2]}, add: 2}
