kinds: {monsters: 20, weather: 25, merchant: 30, touched: 50, nearby: 70, miasma: 75, travelers: 80, animals: 100}

# A roll past the last of these is a caravan that deals as two of them.
caravans:
  - {institution: alchemist, trader: alchemist, levels: [10, 15, 18, 20]}
  - {institution: blacksmith, trader: blacksmith, levels: [30, 35, 38, 40]}
  - {institution: bookseller, trader: sage_6, levels: [50, 55, 58, 60]}
  - {institution: enchanter, trader: enchanter, levels: [70, 75, 78, 80]}
  - {institution: general_store, trader: commoner, levels: [90, 95, 98]}

guards:
  [archer_4, archer_7, archer_10, elementalist, pike_warrior_4, pike_warrior_7, pike_warrior_10, sword_warrior_4,
   sword_warrior_7, sword_warrior_10]

humans:
  [alchemist, archer_4, archer_7, archer_10, blacksmith, commoner, conjurer, elementalist, enchanter, guide,
   illusionist, priest, sage_3, sage_6, thief_3, thief_6, thief_9, transmuter, trapper, pike_warrior_4, pike_warrior_7,
   pike_warrior_10, sword_warrior_4, sword_warrior_7, sword_warrior_10]
only_touched: cultist

scenes:
  monsters:
    hunting:
      up_to: 100
      text: Something is coming through the haze, and it has your scent.
      responses:
        - &fight {label: Stand and fight, icon: crossed-swords, do: [{battle: fair}]}
        - &slip {label: Slip away, icon: hood, if: {forewarned: true}, do: [{evade: [{battle: fair}]}]}
    ambush:
      text: They have been following you, and they choose their moment.
      responses: [&defend {label: Defend yourselves, icon: shield, do: [{battle: ambush}]}]

  merchant:
    caravan:
      up_to: 100
      text: Wagons under guard. The trader sells at the usual price, and pays next to nothing.
      responses:
        - {label: Ask the way and move on, do: [{gain: bearings}]}
        - &attack {label: Attack them, icon: crossed-swords, do: [{battle: pounce}]}

  touched:
    bandits:
      up_to: 10
      text: They spread out across the path and name a toll.
      responses:
        - &toll {label: Pay the toll, icon: gold-bar, if: {can_spare: toll}, do: [{forfeit: toll}]}
        - &refuse {label: Refuse, do: [{only_if: {outmatched: true}, do: [{battle: fair}]}]}
        - *slip
        - *attack
    cannibals:
      up_to: 14
      cover: They are all smiles, and ask where you mean to sleep tonight.
      text: Their stew pot is large, and they are counting you. If they are too few, they will come when you sleep.
      responses:
        - label: Part as friends
          do: [{only_if: &outnumbered {at_least: [strangers, crows + 1]}, do: [{battle: ambush}], else: [{stalk: true}]}]
        - {label: Send them packing, if: {seen_through: 3}, do: [{only_if: *outnumbered, do: [{battle: fair}]}]}
        - *attack
    competitive:
      up_to: 18
      text: Their champion challenges your best, and the winner takes a prize from the loser.
      responses:
        - label: Take the challenge
          do: [{champion: [{test: [agility, mind, strength], t1: [{forfeit: dearest}], t3: [{gain: prize}]}]}]
        - {label: Decline and fight, icon: crossed-swords, do: [{battle: fair}]}
        - *slip
    kidnappers:
      up_to: 20
      cover: They are kindness itself, and ask which of you keeps watch.
      text: They have a rope and nobody on the end of it. They will come when you sleep.
      responses:
        - {label: Part as friends, do: [{stalk: true}]}
        - &warn_off {label: Send them packing, if: {seen_through: 3}}
        - *attack
    cruel:
      up_to: 22
      text: They are dragging a captive on a rope, and enjoying it.
      responses:
        - &pass {label: Go on your way, icon: footprint}
        - {label: Free the captive, icon: crossed-swords, do: [{battle: pounce, won: [{gain: reward}]}]}
    blood_cultists:
      up_to: 27
      text: They serve Craelin, and would trade for a book of the dead. They can smell the parts of blood creatures.
      responses:
        - label: Trade a necromancy book
          if: {can_spare: necromancy, unless: &blood_parts {hauls: [blood_creature_part]}}
          do: &barter [{forfeit: necromancy}, {gain: prize}]
        - {label: Go on your way, icon: footprint, do: [{only_if: *blood_parts, do: [{battle: fair}]}]}
        - *attack
    cultists:
      up_to: 32
      text: They serve Ornassa, and would trade for a book of the dead. They can smell the parts of the undead.
      responses:
        - label: Trade a necromancy book
          if: {can_spare: necromancy, unless: &undead_parts {hauls: [undead_part]}}
          do: *barter
        - {label: Go on your way, icon: footprint, do: [{only_if: *undead_parts, do: [{battle: fair}]}]}
        - *attack
    godless:
      up_to: 36
      text: They say the gods did this, and they want to hear you say so too.
      responses:
        - label: Agree with them
          do: [{only_if: {shows: [holy_symbol]}, do: [{stalk: true}], else: [{gain: rumour}]}]
        - {label: Speak up for the gods, do: [{stalk: true}]}
        - *attack
    deceitful:
      up_to: 40
      cover: They know of an unguarded hoard, just off your way.
      text: Every word is false. The hoard is a monster's lair.
      responses:
        - *pass
        - {label: Follow their tip, do: [{lose_hexes: 1}, {turn_into: monsters}]}
        - {label: Call them liars, do: [{only_if: {outmatched: true}, do: [{battle: fair}]}]}
    despondent:
      up_to: 44
      text: They sit by the path and stare at nothing.
      responses: [*pass, {label: Comfort them, do: [{turn_into: insulted}]}]
    insulted:
      text: They tell you what to do with your pity.
      responses: [*pass, {label: Try again, do: [{battle: fair}]}]
    destructive:
      up_to: 48
      text: They want to break something, and you will do.
      responses:
        - {label: Point them at a ruin, do: [{call: redirect}]}
        - *fight
        - *slip
    false_bravado:
      up_to: 52
      cover: They boast of their kills, and offer to raid the nearest dungeon with you.
      text: They offer to raid with you, and will run at the first sight of a monster.
      responses: [&decline {label: Decline}, {label: Take them along, do: [{join: bravado}]}]
    greedy:
      up_to: 56
      text: They look hard at your packs, and then at your weapons.
      responses:
        - label: Give them food
          if: {outmatched: false, at_least: [rations, strangers]}
          do: [{forfeit: rations, count: strangers}]
        - {label: Pay what they ask, icon: gold-bar, if: {outmatched: true, can_spare: toll}, do: [{forfeit: toll}]}
        - *refuse
        - *slip
    knowledge_seeker:
      up_to: 60
      text: They have so many questions, and they will not let you pass until each is answered.
      responses:
        - {label: Give them a lore book, if: {can_spare: lore_book}, do: [{forfeit: lore_book}]}
        - {label: Talk for the rest of the day, do: [{lose_hexes: 9}]}
        - {label: Push past, do: [{battle: fair}]}
    mage_hunter:
      up_to: 64
      cover: They ask, lightly, whether you have met any mages.
      text: They kill mages for their books, and are looking at your hands and belts.
      responses:
        - {label: Say you have met none, do: [{only_if: {shows: [spellbook]}, do: [{battle: ambush}]}]}
        - *slip
        - *attack
    monster_hatred:
      up_to: 68
      text: They live to kill monsters, and beg to come with you to the nearest dungeon.
      responses: [*decline, {label: Take them along, do: [{join: hatred}]}]
    monster_obsessed:
      up_to: 72
      cover: They heard cries from a ruin nearby, and tell you just where it is.
      text: They feed travelers to the monsters of a ruin nearby, and tell you just where it is.
      responses: [{label: Note the place, do: [{gain: dungeon}]}, *attack]
    sluggish:
      up_to: 76
      text: They can barely lift their feet, and ask you to see them to a village.
      responses: [*decline, {label: Escort them, do: [{join: sluggish}]}]
    suspicious:
      up_to: 80
      cover: They are polite, and soon make their excuses.
      text: They think you mean to rob them, and will strike first if they think they can win.
      responses:
        - {label: Let them go, do: [{only_if: {outmatched: true}, do: [{stalk: true}]}]}
        - *warn_off
        - *attack
    thieves:
      up_to: 84
      cover: They are glad of company, and crowd close to hear your news.
      text: While one talks, another has a hand in your pack.
      responses:
        - {label: Share your news, do: [{forfeit: dearest}]}
        - {label: Seize the hand, if: {seen_through: 2}, do: [{battle: fair}]}
        - *warn_off
    tyrant:
      up_to: 88
      text: Their leader wears a crown of wire, and waits for you to kneel.
      responses:
        - {label: Kneel, do: [{call: swear_fealty}]}
        - *fight
        - *slip
    tribute:
      text: The one in the wire crown again. You knelt once, and now it is time to pay.
      responses: [*toll, *fight, *slip]
    vain:
      up_to: 92
      text: They are spotless, and they look you up and down.
      responses:
        - {label: Accept their praise, if: {unless: {at_least: [days_out, 3]}}}
        - {label: Wash with soap, if: {at_least: [days_out, 3], can_spare: soap}, do: [{forfeit: soap}]}
        - {label: Find a stream and bathe, if: {at_least: [days_out, 3]}, do: [{lose_hexes: 1}]}
        - *fight
    violent:
      up_to: 96
      text: They want a death. They will settle for one.
      responses: [*fight, *slip, {label: Give up a crow, if: {can_spare: crow}, do: [{forfeit: crow}]}]
    wicked_crows:
      up_to: 100
      cover: Crows like you. They offer a joint delve, and equal shares.
      text: Crows of a kind. They offer a joint delve, and mean to be the only ones to come out.
      responses: [*decline, {label: Take them along, do: [{join: wicked}]}]

  travelers:
    animal_hunt:
      up_to: 10
      enemies: animals
      text: Hunters, with their quarry at bay. They could use more spears.
      responses:
        - &ask {label: Ask the way, do: [{gain: bearings}]}
        - &help {label: Join the fight, icon: crossed-swords, do: [{battle: rescue, won: [{gain: reward}, {gain: bearings}]}]}
    battle:
      up_to: 20
      enemies: touched
      text: Travelers are fighting for their lives against the Miasma-touched.
      responses: [*pass, *help]
    camping:
      up_to: 30
      text: Travelers with a pot on the fire wave you over.
      responses: [{label: Share their supper, do: [{gain: supper}, {gain: bearings}]}, *ask]
    crows:
      up_to: 33
      text: Crows, bound for a dungeon. They offer to go in together and split the coin.
      responses:
        - {label: Ask the way and part, do: [{gain: bearings}]}
        - {label: Go together, do: [{join: raid}, {gain: bearings}]}
    wary_crows:
      up_to: 37
      text: Crows, who keep their distance and their secrets.
      responses:
        - *ask
        - {label: Share a meal, if: {can_spare: rations}, do: [{forfeit: rations}, {gain: rumour}, {gain: bearings}]}
    rival_crows:
      up_to: 40
      cover: Crows, who ask how your luck has been and what you have found.
      text: Crows who find it easier to rob crows than dungeons.
      responses: [{label: Part as friends, do: [{stalk: true}, {gain: bearings}]}, *warn_off, *attack]
    injured:
      up_to: 50
      text: One of them is badly hurt, and they have nothing to treat it with.
      responses:
        - {label: Treat the wound, if: {can_spare: healing}, do: [{forfeit: healing}, {gain: reward}, {gain: bearings}]}
        - *ask
    lost:
      up_to: 60
      text: They have passed this tree three times.
      responses: [{label: Spend the day setting them right, do: [{lose_hexes: 9}, {gain: reward}]}, *pass]
    escort:
      up_to: 70
      text: They will pay to be seen safely to a village.
      responses: [{label: Escort them, do: [{join: escort}, {gain: bearings}]}, *ask]
    pursued:
      up_to: 80
      enemies: monsters
      text: They run past you without a word. What they run from is close behind.
      responses: [*pass, {label: Stand in its way, do: [{battle: rescue}]}]
    starving:
      up_to: 90
      days_hungry: 1d6
      text: They have not eaten for days, and beg food enough to see them all home.
      responses:
        - label: Feed them
          if: {at_least: [rations, appetite]}
          do: [{forfeit: rations, count: appetite}, {gain: reward}, {gain: bearings}]
        - *ask
    treasure_hunt:
      up_to: 100
      text: They are digging for an heirloom, and would welcome sharp eyes.
      responses:
        - label: Help them search
          do: [{lose_hexes: 1}, {gain: bearings}, {test: mind, expertise: [search], t2: &found [{turn_into: found}], t3: *found}]
        - *ask
    found:
      text: You have it in your hand, and it is worth a great deal.
      responses:
        - {label: Hand it over, do: [{gain: reward}]}
        - {label: Keep it and fight, icon: crossed-swords, do: [{battle: fair, won: [{gain: major}]}]}

  animals:
    asleep:
      up_to: 5
      text: It sleeps, square in your way.
      responses:
        - {label: Go round, icon: footprint, do: [{lose_hexes: 1}]}
        - {label: Creep past, icon: hood, do: [{evade: [{battle: fair}]}]}
        - {label: Attack them, icon: crossed-swords, do: [{battle: pounce, asleep: true}]}
    attached:
      up_to: 10
      text: It has taken a liking to one of you, and follows at heel.
      responses: [&tame {label: Try to tame it, icon: pawprint, do: [{gain: pet}]}, {label: Shoo it away}]
    curious:
      up_to: 15
      text: It comes closer, nose working.
      responses:
        - {label: Keep still until it leaves}
        - &feed
          label: Feed it
          if: {at_least: [rations, strangers]}
          do: [{forfeit: rations, count: strangers}, {turn_into: friendly}]
        - *attack
    embattled:
      up_to: 20
      enemies: animals
      text: Two kinds of beast are at each other's throats.
      responses: [*pass, {label: Take a side, do: [{battle: rescue, won: [{gain: pet}]}]}]
    friendly:
      up_to: 25
      text: It trots along beside you for a while.
      responses: [*tame, *pass]
    frightened:
      up_to: 35
      text: It freezes, and watches your every move.
      responses:
        - *pass
        - label: Coax it
          do:
            - test: mind
              expertise: [handle_pet]
              t1: [{only_if: {outmatched: true}, do: [{battle: fair}]}]
              t2: &calmed [{turn_into: curious}]
              t3: *calmed
    hungry:
      up_to: 45
      text: It smells your food, and means to have some.
      responses: [*feed, {label: Drive it off, icon: crossed-swords, do: [{battle: fair}]}, *slip]
    injured:
      up_to: 50
      text: It is hurt and cornered, and shows its teeth.
      responses: [*pass, {label: Treat its wound, if: {can_spare: healing}, do: [{forfeit: healing}, {turn_into: friendly}]}]
    playful:
      up_to: 55
      text: It bounds up and wants a game. It does not take no well.
      responses:
        - {label: Play with it, do: [{lose_hexes: 1}, {turn_into: friendly}]}
        - {label: Toss it a ration, if: {can_spare: rations}, do: [{forfeit: rations}, {turn_into: friendly}]}
        - *fight
    protective:
      up_to: 65
      text: It stands over something, and will die before it gives it up.
      responses: [*pass, {label: Take what it guards, do: [{battle: fair, won: [{gain: minor}]}]}]
    stalking:
      up_to: 70
      text: It has been behind you for an hour, waiting for one of you to stray.
      responses: [*defend, *slip]
    starved:
      up_to: 80
      text: Its ribs show. It will eat your food, or you.
      responses:
        - {label: Throw it a day's food, if: {at_least: [rations, appetite]}, do: [{forfeit: rations, count: appetite}]}
        - *fight
        - *slip
    territorial:
      up_to: 90
      text: It paces you at a distance. This ground is its own, and it will not have you stay.
      responses:
        - {label: Keep moving, if: {at_least: [hexes_left, 1]}}
        - *fight
        - *slip
    treasure_seeking:
      up_to: 95
      text: It has seen something shiny on one of you.
      responses: [{label: Let it have it, if: {can_spare: shiny}, do: [{forfeit: shiny}]}, *fight, *slip]
    violent:
      up_to: 100
      text: It comes out of cover at a run.
      responses: [*defend, *slip]

animals:
  coast:
    - {up_to: 10, creatures: [{creature: crocodile}]}
    - {up_to: 20, creatures: [{creature: crocodile, count: 2}]}
    - {up_to: 30, creatures: [{creature: giant_crow, count: 1d6}]}
    - {up_to: 40, creatures: [{creature: hawk}]}
    - {up_to: 50, creatures: [{creature: monitor_lizard}]}
    - {up_to: 60, creatures: [{creature: monitor_lizard, count: 2}]}
    - {up_to: 70, creatures: [{creature: constrictor_snake}]}
    - {up_to: 80, creatures: [{creature: venomous_snake}]}
    - {up_to: 90, creatures: [{creature: giant_venomous_snake}]}
    - {up_to: 100, creatures: [{creature: giant_spider}]}
  cold:
    - {up_to: 10, creatures: [{creature: bear}]}
    - {up_to: 20, creatures: [{creature: bear, count: 2}]}
    - {up_to: 30, creatures: [{creature: cave_bear}]}
    - {up_to: 40, creatures: [{creature: cave_bear, count: 2}]}
    - {up_to: 50, creatures: [{creature: deer, count: 2d6}]}
    - {up_to: 60, creatures: [{creature: ox, count: 1d6}]}
    - {up_to: 70, creatures: [{creature: ox, count: 2d6}]}
    - {up_to: 80, creatures: [{creature: wolf, count: 1d6}]}
    - {up_to: 90, creatures: [{creature: dire_wolf}]}
    - {up_to: 100, creatures: [{creature: dire_wolf}, {creature: wolf, count: 1d6}]}
  marsh:
    - {up_to: 10, creatures: [{creature: bear}]}
    - {up_to: 20, creatures: [{creature: crocodile, count: 1d6}]}
    - {up_to: 30, creatures: [{creature: giant_crow, count: 1d6}]}
    - {up_to: 40, creatures: [{creature: monitor_lizard}]}
    - {up_to: 50, creatures: [{creature: monitor_lizard, count: 2}]}
    - {up_to: 60, creatures: [{creature: constrictor_snake}]}
    - {up_to: 70, creatures: [{creature: venomous_snake}]}
    - {up_to: 80, creatures: [{creature: giant_venomous_snake}]}
    - {up_to: 90, creatures: [{creature: giant_venomous_snake}, {creature: venomous_snake, count: 1d6}]}
    - {up_to: 100, creatures: [{creature: giant_spider}]}
  desert:
    - {up_to: 7, creatures: [{creature: big_cat}]}
    - {up_to: 13, creatures: [{creature: big_cat, count: 1d6}]}
    - {up_to: 20, creatures: [{creature: dog, count: 2d6}]}
    - {up_to: 27, creatures: [{creature: elephant}]}
    - {up_to: 33, creatures: [{creature: elephant, count: 2d6}]}
    - {up_to: 40, creatures: [{creature: monitor_lizard}]}
    - {up_to: 46, creatures: [{creature: monitor_lizard, count: 2}]}
    - {up_to: 53, creatures: [{creature: giant_scorpion}]}
    - {up_to: 59, creatures: [{creature: giant_scorpion, count: 2}]}
    - {up_to: 66, creatures: [{creature: constrictor_snake}]}
    - {up_to: 73, creatures: [{creature: venomous_snake}]}
    - {up_to: 80, creatures: [{creature: giant_venomous_snake}]}
    - {up_to: 87, creatures: [{creature: venomous_snake, count: 2d6}]}
    - {up_to: 94, creatures: [{creature: giant_spider}]}
    - {up_to: 100, creatures: [{creature: giant_spider, count: 2}]}
  forest:
    - {up_to: 5, creatures: [{creature: ape}]}
    - {up_to: 10, creatures: [{creature: ape, count: 1d6}]}
    - {up_to: 15, creatures: [{creature: bear}]}
    - {up_to: 20, creatures: [{creature: bear, count: 2}]}
    - {up_to: 25, creatures: [{creature: big_cat}]}
    - {up_to: 30, creatures: [{creature: wildcat}]}
    - {up_to: 35, creatures: [{creature: giant_crow, count: 1d6}]}
    - {up_to: 40, creatures: [{creature: deer, count: 2d6}]}
    - {up_to: 45, creatures: [{creature: dog, count: 2d6}]}
    - {up_to: 50, creatures: [{creature: elephant}]}
    - {up_to: 55, creatures: [{creature: elephant, count: 2d6}]}
    - {up_to: 60, creatures: [{creature: hawk}]}
    - {up_to: 65, creatures: [{creature: constrictor_snake}]}
    - {up_to: 70, creatures: [{creature: venomous_snake}]}
    - {up_to: 75, creatures: [{creature: giant_venomous_snake}]}
    - {up_to: 80, creatures: [{creature: giant_venomous_snake}, {creature: venomous_snake, count: 1d6}]}
    - {up_to: 85, creatures: [{creature: giant_spider}]}
    - {up_to: 90, creatures: [{creature: giant_spider, count: 2}]}
    - {up_to: 95, creatures: [{creature: wolf, count: 1d6}]}
    - {up_to: 100, creatures: [{creature: dire_wolf}, {creature: wolf, count: 1d6}]}
  grassland:
    - {up_to: 5, creatures: [{creature: bear}]}
    - {up_to: 10, creatures: [{creature: bear, count: 2}]}
    - {up_to: 15, creatures: [{creature: big_cat}]}
    - {up_to: 20, creatures: [{creature: big_cat, count: 1d6}]}
    - {up_to: 25, creatures: [{creature: wildcat}]}
    - {up_to: 30, creatures: [{creature: deer, count: 1d6}]}
    - {up_to: 35, creatures: [{creature: deer, count: 2d6}]}
    - {up_to: 40, creatures: [{creature: dog}]}
    - {up_to: 45, creatures: [{creature: dog, count: 2d6}]}
    - {up_to: 50, creatures: [{creature: elephant}]}
    - {up_to: 55, creatures: [{creature: elephant, count: 2d6}]}
    - {up_to: 60, creatures: [{creature: hawk}]}
    - {up_to: 65, creatures: [{creature: hawk, count: 2}]}
    - {up_to: 70, creatures: [{creature: constrictor_snake}]}
    - {up_to: 75, creatures: [{creature: venomous_snake}]}
    - {up_to: 80, creatures: [{creature: giant_venomous_snake}]}
    - {up_to: 85, creatures: [{creature: giant_venomous_snake}, {creature: venomous_snake, count: 1d6}]}
    - {up_to: 90, creatures: [{creature: wolf, count: 1d6}]}
    - {up_to: 95, creatures: [{creature: dire_wolf}]}
    - {up_to: 100, creatures: [{creature: dire_wolf}, {creature: wolf, count: 1d6}]}
  hills:
    - {up_to: 5, creatures: [{creature: bear}]}
    - {up_to: 10, creatures: [{creature: bear, count: 2}]}
    - {up_to: 15, creatures: [{creature: cave_bear}]}
    - {up_to: 20, creatures: [{creature: big_cat}]}
    - {up_to: 25, creatures: [{creature: big_cat, count: 1d6}]}
    - {up_to: 30, creatures: [{creature: wildcat}]}
    - {up_to: 35, creatures: [{creature: deer, count: 1d6}]}
    - {up_to: 40, creatures: [{creature: deer, count: 2d6}]}
    - {up_to: 45, creatures: [{creature: dog}]}
    - {up_to: 50, creatures: [{creature: dog, count: 2d6}]}
    - {up_to: 55, creatures: [{creature: goat, count: 2d6}]}
    - {up_to: 60, creatures: [{creature: hawk}]}
    - {up_to: 65, creatures: [{creature: giant_scorpion}]}
    - {up_to: 70, creatures: [{creature: constrictor_snake}]}
    - {up_to: 75, creatures: [{creature: venomous_snake}]}
    - {up_to: 80, creatures: [{creature: giant_venomous_snake}]}
    - {up_to: 85, creatures: [{creature: giant_venomous_snake}, {creature: venomous_snake, count: 1d6}]}
    - {up_to: 90, creatures: [{creature: giant_spider}]}
    - {up_to: 95, creatures: [{creature: wolf, count: 1d6}]}
    - {up_to: 100, creatures: [{creature: dire_wolf}, {creature: wolf, count: 1d6}]}
