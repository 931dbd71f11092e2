# The TXP of each bonus to expertises and Stamina, with the most uses that one expertise may then have.
bonuses:
  - {txp: 100, most_uses: 2}
  - {txp: 500, most_uses: 2}
  - {txp: 1250, most_uses: 2}
  - {txp: 2250, most_uses: 2}
  - {txp: 3500, most_uses: 2}
  - {txp: 5000, most_uses: 3}
  - {txp: 10000, most_uses: 3}
  - {txp: 20000, most_uses: 4}
  - {txp: 30000, most_uses: 4}

# The TXP of each raise of a characteristic.
raises: [5000, 15000, 30000]

# Both lists go on at this interval.
then_every: 30000

# The trees in which the AI shops, by what a crow fights with. `any` suits everyone.
favorites:
  bashing: [bashing]
  bow: [archery]
  chopping: [chopping]
  slashing: [slashing]
  stabbing: [stabbing]
  unarmed: [unarmed]
  alteration: [alteration]
  benefaction: [benefaction]
  conjuration: [conjuration]
  elemental: [elemental]
  illusion: [illusion]
  necromancy: [necromancy]
  any: [armor, thievery, leverage]
