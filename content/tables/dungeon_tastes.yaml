blood:
  likes: [corpse, ration, blood_concoction, chain, pot, pitons, padlock, crowbar, cooks_utensils]
  hates: [soap, bucket]
  sound: Something wet drags itself over stone, not far off.
undead:
  likes: [corpse, art_object_tiny, card_deck, journal, musical_instrument, shovel, cold_weather_gear]
  hates: [holy_symbol]
  remembers: [art_object_tiny, card_deck, journal, musical_instrument]
  sound: Dry joints click and scrape, not far off.
animal:
  likes: [corpse, ration, animal_feed]
  sound: Something breathes and shifts its weight, not far off.
human:
  likes: [treasure, coin_purse]
  sound: Low voices come from nearby.
