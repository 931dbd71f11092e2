# A higher encounter number is safer.

paces:
  slow: {hexes: 1, encounter_number: 8, edges: 1}
  normal: {hexes: 2, encounter_number: 7}
  fast: {hexes: 3, encounter_number: 6, banes: 1}

expertises: {supporter: endurance, guide: navigate, scout: search, tracker: nature_lore}

tasks:
  fight_the_miasma:
    name: Fight the Miasma
    text: Keep spirits up, so that four of you resist it better tonight.
    role: supporter
    stats: [mind]
    tiers: [[{}], [{miasma_edges: 1}], [{miasma_edges: 2}]]
  make_camp:
    name: Make camp
    text: A safer night, or a better place to craft.
    role: supporter
    stats: [strength]
    tiers: [[{}], [{by_night: 1}, {crafting: 2}], [{by_night: 2}, {crafting: 4}]]
  support_everyone:
    name: Support everyone
    text: Help four others with their tasks, or get in their way.
    role: supporter
    stats: [mind, strength]
    tiers: [[{support: -1}], [{support: 1}], [{support: 2}]]
  normal_route:
    name: Take the usual way
    text: You cannot get lost.
    role: guide
    stats: [mind]
    when_lost: false
    tiers: [[{by_day: -1}, {hexes: -1}], [{}], [{by_day: 1}, {hexes: 1}]]
  safe_route:
    name: Take a safe way
    text: Fewer meetings, but slower, and you may get lost.
    role: guide
    stats: [mind]
    when_lost: false
    tiers: [[{way: lost}], [{by_day: 1, hexes: -1}], [{by_day: 2}]]
  shortcut:
    name: Take a shortcut
    text: Faster, but riskier, and you may get lost.
    role: guide
    stats: [mind]
    when_lost: false
    tiers: [[{way: lost}], [{hexes: 1, by_day: -1}], [{hexes: 2}]]
  back_on_track:
    name: Get back on track
    text: Work out where you are.
    role: guide
    stats: [mind]
    when_lost: true
    tiers: [[{way: lost}], [{way: found}], [{way: found, by_day: 1}, {way: found, hexes: 1}]]
  scout_for_danger:
    name: Scout for danger
    text: Fewer meetings by day.
    role: scout
    stats: [agility, mind]
    tiers: [[{}], [{by_day: 1}], [{by_day: 2}]]
  scout_for_shelter:
    name: Scout for shelter
    text: Fewer meetings by night.
    role: scout
    stats: [mind]
    tiers: [[{}], [{by_night: 1}], [{by_night: 2}]]
  treasure_hunt:
    name: Hunt for treasure
    text: Each hex can be picked over once.
    role: scout
    stats: [strength]
    tiers: [[{}], [{find: minor}], [{find: major}]]
  forage:
    name: Forage
    text: A little food, at no risk.
    role: tracker
    stats: [mind]
    tiers: [[{}], [{rations: 1}], [{rations: 1d6 + 1}]]
  hunt:
    name: Hunt
    text: Much food and a hide, or unwelcome attention.
    role: tracker
    stats: [agility]
    tiers: [[{by_day: -1}], [{}], [{rations: 3d6, gear: {item: monster_part, variant: animal_part, count: 5}}]]
  track:
    name: Track a creature
    text: Go looking for one of the beasts or monsters of these parts.
    role: tracker
    stats: [mind]
    tiers: [[{by_day: -1}], [{}], [{quarry: true}]]

weather:
  blizzard: {name: Blizzard, text: Snow comes sideways and the path is gone., hexes: -2, banes: 2, trial: cold, tiers: [4d6, 3d6, 2d6]}
  cold_snap: {name: Cold snap, text: The air turns cold enough to kill., trial: cold, tiers: [3d6, 2d6, 1d6]}
  heat_wave: {name: Heat wave, text: The heat is bearable for two hexes and no more., trial: heat, tiers: [2d6, 1d6, 0]}
  rain: {name: Rain, text: It gets into everything; the food too., hexes: -1, trial: wet, tiers: [1d6 + 1, 1, 0]}
  sandstorm: {name: Sandstorm, text: You cannot see your own feet., hexes: -2, banes: 2}
  thunderstorm: {name: Thunderstorm, text: The sky opens., hexes: -2, banes: 1, trial: wet, tiers: [2d6, 1d6, 0]}
  strong_miasma: {name: Strong Miasma, text: The haze thickens into a fog that whispers., banes: 1}

climates:
  cold: [blizzard, cold_snap]
  desert: [heat_wave, sandstorm]
  spring: [rain, thunderstorm]
  summer: [heat_wave, thunderstorm]
  fall: [rain, thunderstorm]
  winter: [blizzard, cold_snap]

# By d10 + cruelty.
miasma:
  - up_to: 2
    effect:
      lasting: Withdrawn
      text: Will not speak for the party or fight the Miasma, but has an edge to hide and sneak.
      effects: [{grant: withdrawn}, {when: test, if: {with_any: [hide, sneak]}, edge: 1}]
  - up_to: 4
    effect:
      lasting: Gluttony
      text: Needs two rations to rest, and forages at +2.
      effects: [{when: food_needed, add: 1}, {when: test, if: {with: forage}, add: 2}]
  - up_to: 6
    kind: tantrum
    effect: {lasting: Tantrum, text: Smashes something from the backpack and feels better for it.}
  - up_to: 8
    kind: liar
    effect:
      lasting: Liar
      text: Cannot assist or support anyone, but has a use of a borrowed expertise.
      effects: [{grant: untrusted}]
  - up_to: 10
    effect:
      lasting: Sloth
      text: Takes no travel role, and heals one more wound in a rest.
      effects: [{grant: shuns_roles}, {when: rest_wounds, add: 1}]
  - up_to: 12
    kind: bloodlust
    effect:
      lasting: Bloodlust
      text: Cannot leave a fight, and deals 1 more damage with weapons, until cruelty is gone.
      effects: [{grant: [bloodthirsty, fearless]}, {when: attack_damage, if: {with: weapon}, add: 1}]
  - up_to: 1000
    kind: corrupted
    effect: {lasting: Corrupted, text: Walks off into the haze and does not look back.}

gear: {shelter: tent, sleeps: 4, warm: cold_weather_gear, spade: shovel, soap: soap, ration: ration, lore_book: lore_book}
