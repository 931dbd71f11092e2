# Mirror matches: both sides field the same list. `held_out` measures the tactics and is never tuned on.

held_out:
  - {side: 4 sword_warrior_4, map: arena}
  - {side: 4 archer_4, map: arena}
  - {side: "2 sword_warrior_4, pike_warrior_4, archer_4", map: doorway}
  - {side: "soldier, archer, pyromancer, bodyguard", map: arena}
  - {side: "knight, thief, acolyte_of_the_warrior, keraunomancer", map: crypt}
  - {side: 5 undead_a, map: corridor}
  - {side: "2 undead_b, 3 undead_a", map: crypt}
  - {side: 4 wolf, map: arena, light: dim}
  - {side: 3 pike_warrior_7, map: corridor}
  - {side: "blood_creature_c, 2 blood_creature_b, 2 blood_creature_a", map: doorway, light: dark}

tuning:
  - {side: 3 sword_warrior_7, map: doorway}
  - {side: 5 pike_warrior_4, map: arena}
  - {side: 3 archer_7, map: crypt, light: bright}
  - {side: "2 archer_4, 2 thief_6", map: arena}
  - {side: "gladiator, hunter, duelist, hydromancer", map: doorway}
  - {side: "executioner, assassin, village_watch", map: corridor, light: dark}
  - {side: 4 undead_b, map: arena}
  - {side: 6 undead_a, map: doorway}
  - {side: "dire_wolf, 3 dog", map: crypt, light: dim}
  - {side: "undead_c, 3 blood_creature_b", map: arena}
  - {side: "bear, 2 ape", map: corridor}
  - {side: "2 elementalist, 2 sword_warrior_4, priest", map: crypt}
