double_duty:
  name: Double Duty
  tree: blacksmithing
  cost: 500
  row: 1
  column: 1
  links: [smithing_epiphany]

armor_expert:
  name: Armor Expert
  tree: blacksmithing
  cost: 500
  row: 1
  column: 2
  links: [repair_repair]

weapon_expert:
  name: Weapon Expert
  tree: blacksmithing
  cost: 500
  row: 1
  column: 3
  links: [weapon_upgrade_i]

smithing_epiphany:
  name: Smithing Epiphany
  tree: blacksmithing
  cost: 1000
  row: 2
  column: 1
  links: [double_duty, made_with_spirit]

repair_repair:
  name: Repair, Repair
  tree: blacksmithing
  cost: 1000
  row: 2
  column: 2
  links: [armor_expert, emergency_repairs]

weapon_upgrade_i:
  name: Weapon Upgrade I
  tree: blacksmithing
  cost: 1000
  row: 2
  column: 3
  links: [weapon_expert, weapon_upgrade_ii]

made_with_spirit:
  name: Made with Spirit
  tree: blacksmithing
  cost: 1500
  row: 3
  column: 1
  links: [smithing_epiphany, no_waste]

emergency_repairs:
  name: Emergency Repairs
  tree: blacksmithing
  cost: 1500
  row: 3
  column: 2
  links: [repair_repair, enchant_armor]

weapon_upgrade_ii:
  name: Weapon Upgrade II
  tree: blacksmithing
  cost: 1500
  row: 3
  column: 3
  links: [weapon_upgrade_i, enchant_weapons]

no_waste:
  name: No Waste
  tree: blacksmithing
  cost: 2000
  row: 4
  column: 1
  links: [made_with_spirit]

enchant_armor:
  name: Enchant Armor
  tree: blacksmithing
  cost: 2000
  row: 4
  column: 2
  links: [emergency_repairs]

enchant_weapons:
  name: Enchant Weapons
  tree: blacksmithing
  cost: 2000
  row: 4
  column: 3
  links: [weapon_upgrade_ii]
