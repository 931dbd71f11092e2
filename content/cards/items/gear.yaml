eleven_foot_pole:
  name: 11-Foot Pole
  text: Springs traps from a safe distance, hooks things down, and gives an edge to searching.
  icon: harpoon-trident
  price: 5
  slots: 2
  bonus: 11

bucket:
  name: Bucket
  text: Dredges a well, or draws off gas. Blood creatures hate it.
  icon: beer
  price: 2

card_deck:
  name: Card Deck
  text: For gambling with strangers. The undead are drawn to it.
  icon: spades-card
  price: 1
  stack: 5

chain:
  name: Chain
  text: Ten feet of it. Fastens a door, or serves as a line to climb.
  icon: chain
  price: 5
  bonus: 10
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

chalk:
  name: Chalk
  text: Marks the way, so that going back through a room takes no time. It can spoil a rune.
  icon: x-mark
  price: 1
  stack: 5
  usage: {dice: 1}

coin_purse:
  name: Coin Purse
  text: Holds 500 coins in one slot, or 750 if fine and 1,000 if masterwork.
  icon: gold-bar
  price: 1
  purse: true
  bonus: 500
  fine: {price: 500, bonus: 750}
  masterwork: {price: 1000, bonus: 1000}

fine_coin_purse:
  name: Fine Coin Purse
  text: Holds 750 coins in one slot.
  base: coin_purse
  price: 500
  bonus: 750
  fine: null
  masterwork: null

cold_weather_gear:
  name: Cold Weather Gear
  text: Keeps out a cold snap or a blizzard while you carry it.
  icon: hood
  price: 10
  works: carried

grappling_hook:
  name: Grappling Hook
  text: Hooks things down from a height, and gives an edge on a hard climb.
  icon: grappling-hook
  price: 10

holy_symbol:
  name: Holy Symbol
  text: Lets you pray at a shrine. The undead hate it.
  icon: ankh
  price: 15
  stack: 2
  worn: neck

journal:
  name: Journal
  text: Your notes give an edge to recalling lore.
  icon: scroll-unfurled
  price: 2

ladder:
  name: Ladder
  text: Reaches a high ledge, or makes a hard climb safe.
  icon: hole-ladder
  price: 30
  slots: 2
  bonus: 10
  fine: {price: 500, bonus: 20}
  masterwork: {price: 1000, bonus: 30}

lore_book:
  name: Lore Book
  text: Read it in a rest for one more use of its expertise, or 2 if fine and 3 if masterwork, until the next rest.
  icon: book
  price: 50
  bonus: 1
  fine: {price: 1000, bonus: 2}
  masterwork: {price: 2000, bonus: 3}

mirror:
  name: Mirror
  text: Looks under a door, and gives an edge to searching.
  icon: mirror
  fragile: true
  price: 100
  stack: 2

net:
  name: Net
  text: In hand, it gives an edge to grab a creature of up to medium size, and a bane to its escape. It has 5 Stamina.
  icon: tic-tac-toe
  price: 5
  effects:
    - {when: test, if: {with: grab, max_size: medium, gear_is: best_carried}, edge: 1}
    - {when: targeted, if: {with: escape, target_is: held_by_me, max_size: medium, gear_is: best_carried}, bane: 1}
    - when: inflicted
      if: {with: grab, max_size: medium}
      do:
        - lasting: Netted
          text: You can tear at the net, which has 5 Stamina.
          until: fight
          harmful: true
          effects: [{when: turn_start, if: {self_not: grabbed}, quiet: true, do: [{end: Netted}]}]
          abilities:
            - {name: Tear the Net, spends: nothing, if: {self_is: grabbed}, do: [{call: tear_net, amount: 5, worth: 2}]}

padlock:
  name: Padlock
  text: Fastens a door behind you.
  icon: locked-fortress
  price: 25
  stack: 3
  craft: {by: blacksmithing, goal: 10, needs: {iron_bar: 1}}
  fine: {price: 750, bonus: -1, craft_uses: 2, craft_goal: 150}
  masterwork: {price: 1500, bonus: -2, craft_uses: 3, craft_goal: 300}

pitons:
  name: Pitons
  text: Spike a door shut, or give an edge on a climb.
  icon: nails
  price: 5
  stack: 2
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

pot:
  name: Pot
  text: Dredges a well, draws off gas, or clatters as an alarm on a door.
  icon: coffee-mug
  price: 5
  craft: {by: blacksmithing, goal: 5, needs: {iron_bar: 1}}

quill_and_inkpot:
  name: Quill & Inkpot
  text: Gives an edge to recalling lore, and can spoil a rune.
  aka: [Quill and Ink Pot]
  icon: quill-ink
  price: 5
  stack: 5

rope:
  name: Rope
  text: Fifty feet of it. Once it is fixed, a climb needs no test.
  icon: noose
  price: 2
  bonus: 50
  fine: {price: 500, bonus: 100}
  masterwork: {price: 1000, bonus: 150}

soap:
  name: Soap
  text: Frees a stuck door quietly, and gives an edge to picking a lock. Blood creatures hate it.
  icon: droplets
  price: 1
  stack: 3
  usage: {dice: 1}
  craft: {by: alchemy, goal: 5, needs: {monster_part: 1}}

string:
  name: String
  text: Marks the way back, rigs an alarm, or pulls a tripwire from afar.
  icon: vine-whip
  price: 1
  bonus: 1000

tent:
  name: Tent
  text: Shelters four from the weather. In a dungeon it screens the fire, so that a rest is safer.
  icon: pyramids
  price: 100
  slots: 2

whistle:
  name: Whistle
  text: Blow it as a maneuver, and everything within 20 squares hears.
  icon: horn-call
  price: 5
  stack: 5
  abilities:
    - {cost: maneuver, do: [{noise: 20, long: true}]}
