# Qualities that a trait or an enchantment lends for a while.

whetted:
  name: Whetted
  text: Deals 1 more damage, until it misses or the next rest.
  effects:
    - {when: weapon_damage, if: {this: true}, add: 1}
    - {when: attack_done, if: {this: true, tier: 1}, do: [{quality: whetted, remove: true}]}

stored:
  name: Stored
  text: One casting, kept in enchanted armor.
  effects:
    - {when: used, if: {this: true}, quiet: true, do: [{destroy: this}]}
    - {when: attack_done, if: {this: true}, quiet: true, do: [{destroy: this}]}
    - {when: turn_start, quiet: true, do: [{call: forget_spell}]}
    - {when: dungeon_turn_start, quiet: true, do: [{call: forget_spell}]}
