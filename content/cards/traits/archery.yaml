point_blank:
  name: Point Blank
  tree: archery
  cost: 500
  row: 1
  column: 1
  links: [aim, greater_range, scrap_arrows]
  text: A bow takes no bane against a target next to you.
  effects:
    - {grant: ignores_adjacent, if: {with: bow}}

range_finder:
  name: Range Finder
  tree: archery
  cost: 500
  row: 1
  column: 2
  links: [aim, greater_range, scrap_arrows]
  text: Your bows shoot 2 squares farther.
  effects:
    - {when: range, if: {with: [attack, bow]}, add: 2}

prone_position:
  name: Prone Position
  tree: archery
  cost: 500
  row: 1
  column: 3
  links: [aim, greater_range, scrap_arrows]
  text: Lying prone, you have +1 to attack with a crossbow.
  effects:
    - {when: test, if: {with: [attack, crossbow], self_is: prone}, add: 1}

aim:
  name: Aim
  tree: archery
  cost: 1000
  row: 2
  column: 1
  links: [point_blank, range_finder, prone_position, walls_cant_save_you, shot_in_the_dark, double_tap]
  text: Spend a maneuver for +1 on your next bow attack this turn.
  abilities:
    - cost: maneuver
      if: {wielding: bow, self_is: fighting}
      advised: {poised: bow}
      worth: 0.7
      do:
        - lasting: Aiming
          text: +1 on the next bow attack.
          until: turn
          effects:
            - {when: test, if: {with: [attack, bow]}, add: 1}
            - {when: attack_done, if: {with: bow}, quiet: true, do: [{end: Aiming, to: self}]}

greater_range:
  name: Greater Range
  tree: archery
  cost: 1000
  row: 2
  column: 2
  links: [point_blank, range_finder, prone_position, walls_cant_save_you, shot_in_the_dark, double_tap]
  text: Another 2 squares of range for your bows.
  effects:
    - {when: range, if: {with: [attack, bow]}, add: 2}

scrap_arrows:
  name: Scrap Arrows
  tree: archery
  cost: 1000
  row: 2
  column: 3
  links: [point_blank, range_finder, prone_position, walls_cant_save_you, shot_in_the_dark, double_tap]
  text: In a rest, whittle one usage die of arrows, or two with 7 or more on 2d6.
  abilities:
    - {cost: rest_activity, advised: {carrying: bow}, worth: 1, do: [{call: whittle_arrows}]}

walls_cant_save_you:
  name: Walls Can't Save You
  tree: archery
  cost: 1500
  row: 3
  column: 1
  links: [aim, greater_range, scrap_arrows, split_shot]
  text: Cover gives no bane to your bow shots.
  effects:
    - {grant: ignores_cover, if: {with: bow}}

shot_in_the_dark:
  name: Shot in the Dark
  tree: archery
  cost: 1500
  row: 3
  column: 2
  links: [aim, greater_range, scrap_arrows, careful_shot]
  text: Gloom and concealment each give your bow shots one bane fewer.
  effects:
    - {grant: pierces_gloom, if: {with: bow}}

double_tap:
  name: Double Tap
  tree: archery
  cost: 1500
  row: 3
  column: 3
  links: [aim, greater_range, scrap_arrows, double_quiver]
  text: Shoot a second piece of ammunition at each target to add your Agility to the damage.
  effects:
    - when: before_attack
      if: {with: bow}
      may: true
      advised:
        either: [{at_least: [ammo_dice, 3]}, {at_least: [ammo_dice, 2], self_is: wounded}, {at_least: [0, ammo_dice]}]
      do: [{change: agility}, {nock: 0}]

split_shot:
  name: Split Shot
  tree: archery
  cost: 2000
  row: 4
  column: 1
  links: [walls_cant_save_you]
  text: A bow attack can take two targets, and spends ammunition for each.
  effects:
    - {when: targets, if: {with: [attack, bow]}, add: 1}
    - {when: before_attack, if: {with: bow}, quiet: true, do: [{nock: -1}]}

careful_shot:
  name: Careful Shot
  tree: archery
  cost: 2000
  row: 4
  column: 2
  links: [shot_in_the_dark]
  text: Only a doom sends your arrow into an ally.
  effects:
    - {grant: no_stray, if: {with: bow}}

double_quiver:
  name: Double Quiver
  tree: archery
  cost: 2000
  row: 4
  column: 3
  links: [double_tap]
  text: Two quivers, or two cases of bolts, share a slot.
  effects:
    - {when: stack, if: {with: ammo}, add: 1}
