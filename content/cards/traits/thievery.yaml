seize_the_advantage:
  name: Seize the Advantage
  aka: [Sieze the Advantage]
  tree: thievery
  cost: 500
  row: 1
  column: 1
  links: [from_the_shadows, into_the_pack, above_it_all]
  text: An Agility weapon hit with an edge and no bane adds twice your Agility to its damage.
  effects:
    - {when: attack_damage, if: {with: [weapon, agility], advantaged: true}, add: 2*agility}

safe_cracking:
  name: Safe Cracking
  tree: thievery
  cost: 500
  row: 1
  column: 2
  links: [from_the_shadows, into_the_pack, above_it_all]
  text: With lockpicks, roll twice to pick a lock and keep the better.
  effects:
    - grant: rolls_twice
      if: {with: pick_lock, either: [{carrying: lockpick_set}, {self_not: fighting, at_hand: lockpick_set}]}

stealthy:
  name: Stealthy
  tree: thievery
  cost: 500
  row: 1
  column: 3
  links: [from_the_shadows, into_the_pack, above_it_all]
  text: Out of armor, roll twice to hide or sneak and keep the better.
  effects:
    - {grant: rolls_twice, if: {with_any: [hide, sneak], self_not: armored}}

from_the_shadows:
  name: From the Shadows
  tree: thievery
  cost: 1000
  row: 2
  column: 1
  links: [seize_the_advantage, safe_cracking, stealthy, dark_senses]
  text: From hiding, your Agility weapon attacks have +1 as well as their edge.
  effects:
    - {when: test, if: {with: [attack, weapon, agility], self_is: hidden}, add: 1}

into_the_pack:
  name: Into the Pack
  tree: thievery
  cost: 1000
  row: 2
  column: 2
  links: [seize_the_advantage, safe_cracking, stealthy, out_of_the_pack]
  text: You pick things up straight into any slot, and once a turn do so for free after moving.
  effects:
    - {grant: scoops}

above_it_all:
  name: Above It All
  tree: thievery
  cost: 1000
  row: 2
  column: 3
  links: [seize_the_advantage, safe_cracking, stealthy, dodgy]
  text: Out of armor, you have +2 to climb, jump, swim and tumble.
  effects:
    - {when: test, if: {with_any: [climb, jump, swim, gymnastics], without: resistance, self_not: armored}, add: 2}

dark_senses:
  name: Dark Senses
  tree: thievery
  cost: 1500
  row: 3
  column: 1
  links: [from_the_shadows, seeing_things]
  text: With no suit and no shield, you see in the dark as if it were bright.
  effects:
    - {grant: sees_dark, if: {self_not: armored, unless: {wielding: shield}}}

out_of_the_pack:
  name: Out of the Pack
  tree: thievery
  cost: 1500
  row: 3
  column: 2
  links: [into_the_pack, bursting_purse]
  text: Every backpack slot is 1 easier to draw from.
  effects:
    - {when: pack_draw, add: 1}

dodgy:
  name: Dodgy
  tree: thievery
  cost: 1500
  row: 3
  column: 3
  links: [above_it_all, tumble]
  text: Out of armor, you have +2 to resist with Agility.
  effects:
    - {when: test, if: {with: [resistance, agility], self_not: armored}, add: 2}

seeing_things:
  name: Seeing Things
  tree: thievery
  cost: 2000
  row: 4
  column: 1
  links: [dark_senses]
  text: Out of armor, you may reroll a hide or sneak test below tier 3, and must keep the new roll.
  effects:
    - when: rolled
      if: {with_any: [hide, sneak], tier: [1, 2], self_not: armored}
      may: true
      advised: {tier: 1}
      do: [{call: roll_again}]

bursting_purse:
  name: Bursting Purse
  tree: thievery
  cost: 2000
  row: 4
  column: 2
  links: [out_of_the_pack]
  text: Each of your purses holds 500 gc more.
  effects:
    - {when: purse, add: 500}

tumble:
  name: Tumble
  tree: thievery
  cost: 2000
  row: 4
  column: 3
  links: [dodgy]
  text: Out of armor, halve damage as a reaction. You have as many uses a rest as your Agility.
  effects:
    - when: taking_damage
      if: {self_not: armored}
      cost: reaction
      advised: {either: [{at_least: [amount, 5]}, {at_least: [amount, life]}]}
      uses: {count: agility, per: rest}
      do: [{change: 0, times: 0.5}]
