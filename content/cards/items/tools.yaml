alchemists_tools:
  name: Alchemist's Tools
  icon: round-bottom-flask
  kind: tool
  price: 15
  fine: {price: 500, bonus: 1}
  masterwork: {price: 1000, bonus: 2}

blacksmiths_tools:
  name: Blacksmith's Tools
  icon: anvil
  kind: tool
  price: 15
  fine: {price: 500, bonus: 1}
  masterwork: {price: 1000, bonus: 2}

enchanters_tools:
  name: Enchanter's Tools
  icon: rune-stone
  kind: tool
  price: 15
  fine: {price: 500, bonus: 1}
  masterwork: {price: 1000, bonus: 2}

block_and_tackle:
  name: Block & Tackle
  icon: cog-wheel
  kind: tool
  price: 100
  bonus: 500
  craft: {by: blacksmithing, goal: 20, needs: {iron_bar: 2}}
  fine: {price: 500, bonus: 1000, craft_uses: 2, craft_goal: 100}
  masterwork: {price: 1000, bonus: 1500, craft_uses: 3, craft_goal: 200}

compass:
  name: Compass
  text: While you carry it, it adds 1 to your tests as a guide, or 2 if fine and 3 if masterwork. In a dungeon it speeds the way back.
  icon: compass
  kind: tool
  price: 10
  stack: 3
  works: carried
  bonus: 1
  fine: {price: 1000, bonus: 2}
  masterwork: {price: 2000, bonus: 3}
  effects:
    - {when: test, if: {with: guide, gear_is: best_carried}, add: bonus}

cooks_utensils:
  name: Cook's Utensils
  icon: knife-fork
  kind: tool
  price: 15

crowbar:
  name: Crowbar
  icon: wrench
  kind: tool
  price: 10
  weapon_like: hammer
  fine: {price: 750, bonus: 1}
  masterwork: {price: 1500, bonus: 2}

lockpick_set:
  name: Lockpick Set
  icon: three-keys
  kind: tool
  price: 25
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  fine: {price: 750, bonus: 1, craft_uses: 2, craft_goal: 150}
  masterwork: {price: 1500, bonus: 2, craft_uses: 3, craft_goal: 300}

magnifying_glass:
  name: Magnifying Glass
  icon: eyeball
  kind: tool
  price: 100
  stack: 2

merchants_scales:
  name: Merchant's Scales
  icon: libra
  kind: tool
  price: 50

miners_pick:
  name: Miner's Pick
  icon: mining-diamonds
  kind: tool
  price: 10
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

musical_instrument:
  name: Musical Instrument
  icon: ocarina
  kind: tool
  price: 100
  hands: 2

shovel:
  name: Shovel
  icon: shovel
  kind: tool
  price: 10
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

spyglass:
  name: Spyglass
  icon: telescope
  kind: tool
  price: 100
  stack: 2
  bonus: 3
  fine: {price: 500, bonus: 6}
  masterwork: {price: 1000, bonus: 10}

surgical_kit:
  name: Surgical Kit
  text: When you tend wounds, you may roll its usage die for the patient to heal one more.
  icon: medical-pack
  kind: tool
  price: 100
  usage: {dice: 1}
  works: carried
  effects:
    - when: tending
      if: {gear_is: best_carried}
      may: true
      advised: {target_is: wounded}
      do: [{change: 1}, {call: wear_down}]
