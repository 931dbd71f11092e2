bone_capture:
  name: Bone Capture
  icon: bone-bite
  discipline: necromancy
  attacks:
    - {weapon: necromancy, stat: [mind], ranged: 5, t2: 2, t3: 4}

minor_curse:
  name: Minor Curse
  icon: bleeding-eye
  discipline: necromancy

monster_sense:
  name: Monster Sense
  icon: aware
  discipline: necromancy

corrupt:
  name: Corrupt
  icon: poison-cloud
  discipline: necromancy
  rank: 1
  price: 500
  attacks:
    - {weapon: necromancy, stat: [mind], ranged: 5, t2: 4, t3: 8}

deadspeech:
  name: Deadspeech
  icon: speech-bubble
  discipline: necromancy
  rank: 1
  price: 500
