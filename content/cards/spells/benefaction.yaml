minor_blessing:
  name: Minor Blessing
  icon: sunbeams
  discipline: benefaction
  text: Blesses another creature within 3 squares at tier 2, or two at tier 3.
  abilities:
    - name: Minor Blessing
      cost: action
      aim: {of: creature, range: 3, count: 2}
      do: [{cast: [{narrow: amount, do: [{inflict: blessed}]}], by_tier: [null, 1, 2]}]

minor_healing:
  name: Minor Healing
  icon: health
  discipline: benefaction
  text: A creature beside you regains 1, 2 or 4 Stamina plus your Mind.
  abilities:
    - name: Minor Healing
      cost: maneuver
      aim: {of: creature, range: 1}
      do: [{cast: [{heal: amount + mind}], by_tier: [1, 2, 4]}]

minor_ward:
  name: Minor Ward
  icon: eye-shield
  discipline: benefaction
  text: A creature beside you has AD of 1 plus your Mind at tier 2, or 3 plus your Mind at tier 3, until it rests.
  abilities:
    - name: Minor Ward
      cost: maneuver
      aim: {of: creature, range: 1}
      do: [{cast: [{lasting: Minor Ward, ad: amount + mind, until: rest}], by_tier: [null, 1, 3]}]

wound_closure:
  name: Wound Closure
  icon: regeneration
  discipline: benefaction
  price: 500
  text: Closes 1 wound of a creature beside you at tier 2, or 2 at tier 3.
  abilities:
    - name: Wound Closure
      cost: action
      aim: {of: creature, range: 1}
      do: [{cast: [{mend: amount}], by_tier: [null, 1, 2]}]

group_healing:
  name: Group Healing
  icon: health-increase
  discipline: benefaction
  rank: 1
  price: 500
  text: Up to three others within 3 squares each regain 1, 2 or 4 Stamina plus your Mind.
  abilities:
    - name: Group Healing
      cost: maneuver
      aim: {of: creature, range: 3, count: 3}
      do: [{cast: [{heal: amount + mind}], by_tier: [1, 2, 4]}]
