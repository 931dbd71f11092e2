brutal:
  name: Brutal
  text: A crit deals double damage.
  effects:
    - {when: attack_damage, if: {this: true, crit: true}, times: 2}

cumbersome:
  name: Cumbersome
  text: Stows in one slot, but takes both hands.

disengage:
  name: Disengage
  text: Shift goes 1 square farther for each such weapon in hand.
  effects:
    - {when: shift, add: 1}

dismember:
  name: Dismember
  text: A crit takes off an arm, a leg or the head.
  effects:
    - {when: hitting, if: {this: true, crit: true}, do: [{call: dismember}]}

light:
  name: Light
  text: A melee hit adds the tier 2 damage of a light weapon, or empty hand, on the other side.
  effects:
    - {when: attack_damage, if: {this: true, with: melee, without: printed}, add: off_hand}

parry:
  name: Parry
  text: Soaks damage like a shield. With no AD left it deals 1 less damage until repaired.
  effects:
    - {when: weapon_damage, if: {this: true, at_least: [0, item_ad]}, add: -1}

pummeling:
  name: Pummeling
  text: Tier 3 can push a foe no bigger than you 1 square, and a crit can knock it down.
  effects:
    - {when: hit, if: {this: true, crit: true, target_is: no_larger, target_not: [slain, prone]}, may: true, do: [{inflict: prone}]}
    - {when: hit, if: {this: true, tier: 3, target_is: no_larger, target_not: slain}, may: true, do: [{push: 1}]}

reload:
  name: Reload
  text: Each shot after the first needs a maneuver to load it.
  effects:
    - {grant: cannot_attack, if: {this: true, at_least: ["mark:unloaded", 1]}}
    - {when: attack_done, if: {this: true}, quiet: true, do: [{mark: unloaded}]}
  abilities:
    - {name: Reload, cost: maneuver, if: {at_least: ["mark:unloaded", 1]}, worth: 5, do: [{mark: unloaded, value: 0}]}
