# A spell that is an attack casts through these calls. Any other casts with the step `cast`.

spellbook:
  name: Spellbook
  text: A doom backlashes, as does any other tier 1 on a 1 on a d6. Its usage dice roll after each casting but a crit.
  effects:
    - {when: before_attack, if: {this: true}, quiet: true, do: [{call: begin_casting}]}
    - {when: attack_rolled, if: {this: true}, quiet: true, do: [{call: risk_backlash}]}
    - {when: attack_done, if: {this: true}, quiet: true, do: [{call: end_casting}]}
