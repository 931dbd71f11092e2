# Each price is on top of the plain item's.

steel:
  name: Steel
  upgrades:
    metal: {price: 500, t2: 1, t3: 1, craft: {by: blacksmithing, goal: 30, needs: {treated_iron_bar: 3}}}
    medium_armor: {price: 625, ad: 4, craft: {by: blacksmithing, goal: 30, needs: {treated_iron_bar: 5}}}
    heavy_armor: {price: 750, ad: 4, craft: {by: blacksmithing, goal: 35, needs: {treated_iron_bar: 10}}}
    shield: {price: 375, ad: 2, craft: {by: blacksmithing, goal: 15, needs: {treated_iron_bar: 3}}}
  text: Weapons and ammunition deal 1 more damage. Metal suits gain 4 AD, and shields 2.

archmage_obsidian:
  name: Archmage Obsidian
  upgrades:
    metal: {price: 2500, t2: 1, t3: 2, craft: {by: blacksmithing, goal: 155, uses: 2, needs: {archmage_obsidian_bar: 3}}}
    medium_armor: {price: 3125, ad: 8, craft: {by: blacksmithing, goal: 155, uses: 2, needs: {archmage_obsidian_bar: 5}}}
    heavy_armor: {price: 3750, ad: 8, craft: {by: blacksmithing, goal: 185, uses: 2, needs: {archmage_obsidian_bar: 10}}}
    shield: {price: 1875, ad: 4, craft: {by: blacksmithing, goal: 95, uses: 2, needs: {archmage_obsidian_bar: 3}}}
  text: Weapons and ammunition deal 1 more damage, or 2 on tier 3. Metal suits gain 8 AD, and shields 4.

necromancer_silver:
  name: Necromancer Silver
  upgrades:
    metal: {price: 5000, t2: 1, t3: 3, craft: {by: blacksmithing, goal: 310, uses: 3, needs: {necromancer_silver_bar: 3}}}
    medium_armor: {price: 6250, ad: 12, craft: {by: blacksmithing, goal: 310, uses: 3, needs: {necromancer_silver_bar: 5}}}
    heavy_armor: {price: 7500, ad: 12, craft: {by: blacksmithing, goal: 375, uses: 3, needs: {necromancer_silver_bar: 10}}}
    shield: {price: 3750, ad: 6, craft: {by: blacksmithing, goal: 185, uses: 3, needs: {necromancer_silver_bar: 3}}}
  text: Weapons and ammunition deal 1 more damage, or 3 on tier 3. Metal suits gain 12 AD, and shields 6.

star_diamond:
  name: Star Diamond
  upgrades:
    metal: {price: 10000, t2: 1, t3: 4, craft: {by: blacksmithing, goal: 625, uses: 4, needs: {star_diamond_bar: 3}}}
    medium_armor: {price: 12500, ad: 16, craft: {by: blacksmithing, goal: 625, uses: 4, needs: {star_diamond_bar: 5}}}
    heavy_armor: {price: 15000, ad: 16, craft: {by: blacksmithing, goal: 750, uses: 4, needs: {star_diamond_bar: 10}}}
    shield: {price: 7500, ad: 8, craft: {by: blacksmithing, goal: 375, uses: 4, needs: {star_diamond_bar: 3}}}
  text: Weapons and ammunition deal 1 more damage, or 4 on tier 3. Metal suits gain 16 AD, and shields 8.

elemental_essence:
  name: Elemental Essence
  upgrades:
    metal: {price: 15000, t2: 2, t3: 5, craft: {by: blacksmithing, goal: 935, uses: 4, needs: {elemental_part: 5}}}
    wood: {price: 11250, range: 5, craft: {by: blacksmithing, goal: 560, uses: 4, needs: {elemental_part: 5}}}
    light_armor: {price: 15000, ad: 20, craft: {by: blacksmithing, goal: 750, uses: 4, needs: {elemental_part: 10}}}
    medium_armor: {price: 18750, ad: 20, craft: {by: blacksmithing, goal: 935, uses: 4, needs: {elemental_part: 10}}}
    heavy_armor: {price: 22500, ad: 20, craft: {by: blacksmithing, goal: 1125, uses: 4, needs: {elemental_part: 10}}}
    shield: {price: 11250, ad: 10, craft: {by: blacksmithing, goal: 560, uses: 4, needs: {elemental_part: 5}}}
  text: Damage rises by 2, or 5 on tier 3, and a bow's range by 5. Any suit gains 20 AD, and a shield 10.

yew:
  name: Yew
  upgrades:
    wood: {price: 375, range: 1, craft: {by: blacksmithing, goal: 15, needs: {yew_log: 1}}}
  text: A bow shoots 1 square farther.

archmage_willow:
  name: Archmage Willow
  upgrades:
    wood: {price: 1875, range: 2, craft: {by: blacksmithing, goal: 95, uses: 2, needs: {archmage_willow_log: 1}}}
  text: A bow shoots 2 squares farther.

necromancer_deathtree:
  name: Necromancer Deathtree
  upgrades:
    wood: {price: 3750, range: 3, craft: {by: blacksmithing, goal: 185, uses: 3, needs: {necromancer_deathtree_log: 1}}}
  text: A bow shoots 3 squares farther.

starwood:
  name: Starwood
  upgrades:
    wood: {price: 7500, range: 4, craft: {by: blacksmithing, goal: 375, uses: 4, needs: {starwood_log: 1}}}
  text: A bow shoots 4 squares farther.

bloodhide:
  name: Bloodhide
  upgrades:
    light_armor: {price: 500, ad: 4, craft: {by: blacksmithing, goal: 25, needs: {blood_creature_part: 10}}}
  text: Light armor gains 4 AD.

undead_bone:
  name: Undead Bone
  upgrades:
    light_armor: {price: 2500, ad: 8, craft: {by: blacksmithing, goal: 125, uses: 2, needs: {undead_part: 10}}}
  text: Light armor gains 8 AD.

demon_hide:
  name: Demon Hide
  upgrades:
    light_armor: {price: 5000, ad: 12, craft: {by: blacksmithing, goal: 250, uses: 3, needs: {demon_part: 10}}}
  text: Light armor gains 12 AD.

angel_hide:
  name: Angel Hide
  upgrades:
    light_armor: {price: 10000, ad: 16, craft: {by: blacksmithing, goal: 500, uses: 4, needs: {angel_part: 10}}}
  text: Light armor gains 16 AD.
