alchemists_tools:
  name: Alchemist's Tools
  text: Needed to craft with Alchemy. Better grades add to the roll. They can draw off gas.
  icon: round-bottom-flask
  kind: tool
  price: 15
  fine: {price: 500, bonus: 1}
  masterwork: {price: 1000, bonus: 2}

blacksmiths_tools:
  name: Blacksmith's Tools
  text: Needed to craft with Blacksmithing. Better grades add to the roll. They take a door off its hinges.
  icon: anvil
  kind: tool
  price: 15
  fine: {price: 500, bonus: 1}
  masterwork: {price: 1000, bonus: 2}

enchanters_tools:
  name: Enchanter's Tools
  text: Needed to craft with Enchanting. Better grades add to the roll. They can spoil a rune.
  icon: rune-stone
  kind: tool
  price: 15
  fine: {price: 500, bonus: 1}
  masterwork: {price: 1000, bonus: 2}

block_and_tackle:
  name: Block & Tackle
  text: Hoists a portcullis or a stone lid with no test.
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
  text: Some camping traits need them. Hung on a door, they make an alarm.
  icon: knife-fork
  kind: tool
  price: 15

crowbar:
  name: Crowbar
  text: Levers stuck doors and lids, and gives an edge to forcing things. It swings like a clumsy hammer.
  icon: wrench
  kind: tool
  price: 10
  weapon_like: hammer
  fine: {price: 750, bonus: 1}
  masterwork: {price: 1500, bonus: 2}

lockpick_set:
  name: Lockpick Set
  text: Without it, picking a lock takes a bane. Better grades add to the test.
  icon: three-keys
  kind: tool
  price: 25
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  fine: {price: 750, bonus: 1, craft_uses: 2, craft_goal: 150}
  masterwork: {price: 1500, bonus: 2, craft_uses: 3, craft_goal: 300}

magnifying_glass:
  name: Magnifying Glass
  text: Gives an edge to searching, and to studying carvings.
  icon: eyeball
  fragile: true
  kind: tool
  price: 100
  stack: 2

merchants_scales:
  name: Merchant's Scales
  text: Weighs a prize, so that you can swap it off a trapped plinth.
  icon: libra
  kind: tool
  price: 50

miners_pick:
  name: Miner's Pick
  text: Digs out earth and rubble, and gives an edge to forcing things.
  icon: mining-diamonds
  kind: tool
  price: 10
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

musical_instrument:
  name: Musical Instrument
  text: Gives an edge when you ask strangers the way. Some camping traits need one.
  icon: ocarina
  kind: tool
  price: 100
  hands: 2

shovel:
  name: Shovel
  text: Digs out earth and rubble, and gives an edge to forcing things.
  icon: shovel
  kind: tool
  price: 10
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

spyglass:
  name: Spyglass
  text: A creature that you sight from afar gives up a journal entry, or 2 if the glass is fine and 3 if masterwork.
  icon: telescope
  fragile: true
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
