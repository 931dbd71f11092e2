name: First blood
text: Four new crows meet a handful of the restless dead in the open. A fair first fight.
map: arena
party: [soldier, archer, pyromancer, bodyguard]
foes: [5 undead_a]
