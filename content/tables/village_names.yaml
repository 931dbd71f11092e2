people: [Abeline, Aldous, Anwen, Barnaby, Berrit, Bram, Cael, Cordula, Dagny, Dorrit, Eamon, Edda, Elspeth, Fenn, Frida,
  Garrow, Gisla, Hale, Hedwig, Hob, Ilse, Ivo, Jessamy, Jory, Kestrel, Kip, Lorcan, Lunet, Mabry, Marit, Nessa, Noll, Odda,
  Osric, Perrin, Pia, Quill, Rafe, Runa, Sabra, Sorrel, Tam, Tibald, Ulla, Ulric, Vesna, Wick, Wren, Yarrow, Ysolde, Zeb]
villages: [Ashwell, Bellhollow, Cinder Nave, Coldhearth, Gallows Rest, Greyvault, Kiln End, Lantern Deep, Mossgate,
  Old Cistern, Rookery, Saltstair, Tallow Hall, Thornkeep, Underarch, Wickmoor]
relations: [aunt, brother, childhood friend, cousin, father, grandmother, landlord, mother, old flame, old teacher,
  sister, uncle]
features: [A burn across one hand, A chipped front tooth, A coat three sizes too big, A laugh like a hinge,
  A missing earlobe, A shaved head, Counts under their breath, Hums when frightened, Ink-stained fingers,
  Mismatched boots, Never sits facing a wall, One white eyebrow, Smells of woodsmoke, Talks to their gear]
