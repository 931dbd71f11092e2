double_duty:
  name: Double Duty
  text: Crafting a blacksmithing item as a rest activity gives two rolls, on one item or two.
  tree: blacksmithing
  cost: 500
  row: 1
  column: 1
  links: [smithing_epiphany]
  effects:
    - {when: craft_rolls, if: {with: blacksmithing}, add: 1}

armor_expert:
  name: Armor Expert
  text: Your crafting rolls on armor count double.
  tree: blacksmithing
  cost: 500
  row: 1
  column: 2
  links: [repair_repair]
  effects:
    - {when: craft_points, if: {with: armor}, times: 2}

weapon_expert:
  name: Weapon Expert
  text: Your crafting rolls on weapons count double.
  tree: blacksmithing
  cost: 500
  row: 1
  column: 3
  links: [weapon_upgrade_i]
  effects:
    - {when: craft_points, if: {with: weapon}, times: 2}

smithing_epiphany:
  name: Smithing Epiphany
  text: Your blacksmithing crafting rolls also crit on a natural 18.
  tree: blacksmithing
  cost: 1000
  row: 2
  column: 1
  links: [double_duty, made_with_spirit]
  effects:
    - {when: crit_range, if: {with: [crafting, blacksmithing]}, add: 1}

repair_repair:
  name: Repair, Repair
  text: Repair Armor mends two pieces.
  tree: blacksmithing
  cost: 1000
  row: 2
  column: 2
  links: [armor_expert, emergency_repairs]
  effects:
    - {when: repairs, add: 1}

weapon_upgrade_i:
  name: Weapon Upgrade I
  text: A weapon that you forge may be made Brutal or Pummeling.
  tree: blacksmithing
  cost: 1000
  row: 2
  column: 3
  links: [weapon_expert, weapon_upgrade_ii]
  effects:
    - when: crafted
      if: {with: [weapon, blacksmithing]}
      do:
        - choose:
            Brutal: [{quality: brutal}]
            Pummeling: [{quality: pummeling}]
            Neither: []

made_with_spirit:
  name: Made with Spirit
  text: You need no materials for blacksmithing with a goal of 100 or less.
  tree: blacksmithing
  cost: 1500
  row: 3
  column: 1
  links: [smithing_epiphany, no_waste]
  effects:
    - {when: craft_materials, if: {with: blacksmithing, at_least: [100, amount]}, times: 0}

emergency_repairs:
  name: Emergency Repairs
  text: Once a rest, outside a fight, give a piece of armor back 1d6 AD.
  tree: blacksmithing
  cost: 1500
  row: 3
  column: 2
  links: [repair_repair, enchant_armor]
  abilities:
    - cost: out_of_combat
      aim: {of: item, if: {with: armor, item_is: dented}}
      uses: {per: rest}
      do: [{call: patch_up, amount: 1d6}]

weapon_upgrade_ii:
  name: Weapon Upgrade II
  text: A weapon that you forge may gain Dismember, Parry, or a throw of 5 squares.
  tree: blacksmithing
  cost: 1500
  row: 3
  column: 3
  links: [weapon_upgrade_i, enchant_weapons]
  effects:
    - when: crafted
      if: {with: [weapon, blacksmithing]}
      do:
        - choose:
            Dismember: [{quality: dismember}]
            Parry: [{only_if: {without: parry}, do: [{quality: guarded}, {quality: parry}]}]
            Ranged 5: [{mark: thrown_range, value: 5}]
            None of these: []

no_waste:
  name: No Waste
  text: Your blacksmithing uses half the materials.
  tree: blacksmithing
  cost: 2000
  row: 4
  column: 1
  links: [made_with_spirit]
  effects:
    - {when: craft_materials, if: {with: blacksmithing}, times: 0.5}

enchant_armor:
  name: Enchant Armor
  text: You can enchant armor with Blacksmithing and a smith's tools.
  tree: blacksmithing
  cost: 2000
  row: 4
  column: 2
  links: [emergency_repairs]
  effects:
    - {grant: smiths_enchantments, if: {with: armor}}

enchant_weapons:
  name: Enchant Weapons
  text: You can enchant weapons with Blacksmithing and a smith's tools.
  tree: blacksmithing
  cost: 2000
  row: 4
  column: 3
  links: [weapon_upgrade_ii]
  effects:
    - {grant: smiths_enchantments, if: {with: weapon}}
