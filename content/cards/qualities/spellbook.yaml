spellbook:
  name: Spellbook
  text: Casting from it can go wrong.
