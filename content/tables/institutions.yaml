alchemist:
  name: Alchemist
  text: Brews, buys and sells potions, acids, poisons and bombs, and can say what one is.
  icon: round-bottom-flask
  founding: 3000
  upgrades: [1500, 3000, 6000]
  crafts: [alchemy]
  lines: [alchemy]
  goods: [alchemists_tools]
  services: [identify, workshop]
  gains: [Simple brews, Strong brews, Brews that need 3 uses, Brews that need 4 uses]
  perk: {name: Loyalty Health Potions, text: A crow's first purchase of a cycle brings a healing potion., gift: {item: healing_potion}}

auction_house:
  name: Auction House
  text: Takes anything, and may have anything. The price is a gamble either way.
  icon: gavel
  founding: 2000
  upgrades: [500, 1000, 2000, 4000]
  lines: [anything]
  services: [auction]
  limits: [15, 20, 25, 30, 35]
  gains: [15% to have an item, 20% to have an item, 25% to have an item, 30% to have an item, 35% to have an item]
  perk: {name: High Roller Auction, text: "Once a cycle, a poor sale is made up to 80% of the item's value."}

barracks:
  name: Barracks
  text: Hands for hire, by the day.
  icon: crossed-swords
  founding: 3000
  upgrades: [750, 1500, 3000, 6000]
  services: [hirelings]
  limits: [2, 4, 6, 8, 10]
  gains: [Commoners, Hirelings up to power 4, Hirelings up to power 6, Hirelings up to power 8, Hirelings up to power 10]
  perk: {name: Provisions, text: Each hireling turns up with 12 rations., gift: {item: ration, count: 12}}

beacon:
  name: Beacon
  text: Its fire holds off the Miasma, and can send five creatures anywhere in its light.
  icon: lighthouse
  founding: 4000
  upgrades: [1500, 3000, 6000, 12000]
  services: [beacon]
  gains: [Reaches 1 hex, Reaches 2 hexes, Reaches 3 hexes, Reaches 4 hexes, Reaches 5 hexes]
  perk: {name: Burn Bright, text: The fire reaches 6 hexes., levels: 1}

blacksmith:
  name: Blacksmith
  text: Makes, mends, buys and sells arms, armor and ironware.
  icon: anvil
  starting: true
  founding: 3000
  upgrades: [1500, 3000, 6000]
  crafts: [blacksmithing]
  lines: [blacksmithing, materials]
  goods: [blacksmiths_tools]
  services: [repair, workshop, hone]
  gains: [Iron and steel, Obsidian and lesser magic arms, Necromancer silver, Star diamond and elemental essence]
  perk: {name: Hone Weapon, text: "For 500 gc a weapon deals 1 more damage, until it rolls a doom."}

bookseller:
  name: Bookseller
  text: Deals in spellbooks and lore books.
  icon: book
  founding: 3000
  upgrades: [750, 1500, 3000, 6000, 12000]
  lines: [spellbooks]
  goods: [lore_book]
  services: [extra_die]
  gains: [Rank 0 spells, Rank 1 spells, Rank 2 spells, Rank 3 spells, Rank 4 spells, Rank 5 spells]
  perk: {name: Read a Little Longer, text: For 250 gc a spellbook gains a usage die that no rest brings back.}

crypt:
  name: Crypt
  text: A crow who is carried home and buried here watches over the living.
  icon: tombstone
  starting: true
  merchant: false
  founding: 2000
  upgrades: [500, 1000, 2000, 4000]
  services: [graves]
  gains: [Level 1 boons, Level 2 boons, Level 3 boons, Level 4 boons, Level 5 boons]
  perk: {name: Honored Dead, text: Boons work at level 6., levels: 1}

enchanter:
  name: Enchanter
  text: Lays enchantments, and deals in magic items.
  icon: crystal-ball
  founding: 3000
  upgrades: [1500, 3000, 6000]
  crafts: [enchanting]
  lines: [enchanting]
  goods: [enchanters_tools]
  services: [workshop, ward]
  gains: [Magic that needs 1 use, Wands and rings, Magic that needs 3 uses, Magic that needs 4 uses]
  perk: {name: Ward, text: For 500 gc a creature gains 10 AD that stays until it is worn away.}

general_store:
  name: General Store
  text: Food, light, tools and gear. It also buys gems and art.
  icon: ammo-bag
  starting: true
  founding: 1000
  upgrades: [1500, 3000]
  lines: [gear]
  gains: [Standard gear, Fine gear, Masterwork gear]
  perk:
    name: Buy 3, Get 1
    text: Every three rations, oil flasks or torches bring a fourth.
    fourth_free: [ration, oil_flask, torch]

inn:
  name: Inn
  text: Beds for strangers, and dice for anyone.
  icon: beer
  starting: true
  founding: 1000
  upgrades: [250, 500, 1000, 2000]
  services: [lodging]
  limits: [15, 25, 35, 45, 60]
  gains: [Bets of 15 + Prosperity, Bets of 25 + Prosperity, Bets of 35 + Prosperity, Bets of 45 + Prosperity, Bets of 60 + Prosperity]
  perk: {name: Find It Here, text: "Once a cycle a pedlar sells any priced item, for a quarter more.", markup: 25}

stables:
  name: Stables
  text: Animals, their feed, and carts for them to pull.
  icon: horseshoe
  founding: 2000
  upgrades: [750, 1500, 3000, 6000]
  goods: [animal_feed]
  services: [pets]
  limits: [2, 4, 6, 8, 10]
  gains: [Pets up to power 2, Pets up to power 4, Pets up to power 6, Pets up to power 8, Pets up to power 10]
  perk: {name: "Buy 3, Get 1", text: Every three days of feed bring a fourth., fourth_free: [animal_feed]}

temple:
  name: Temple
  text: Heals wounds, blesses pets, calls back what was lost, and works at every craft.
  icon: ankh
  starting: true
  founding: 2000
  upgrades: [500, 1000, 2000, 4000]
  crafts: [alchemy, blacksmithing, enchanting]
  services: [prayers]
  gains: [Heals 1 wound, Heals 2 wounds, Heals 3 wounds, Heals 4 wounds, Heals 5 wounds]
  perk: {name: Higher Authority, text: Its services work at level 6., levels: 1}
