name: Shield wall
text: Four hired swords against four longclaws. The standard fight for timing the engine.
map: arena
party: [4 sword_warrior_4]
foes: [4 undead_b]
