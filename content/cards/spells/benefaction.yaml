minor_blessing:
  name: Minor Blessing
  icon: sunbeams
  discipline: benefaction

minor_healing:
  name: Minor Healing
  icon: health
  discipline: benefaction

minor_ward:
  name: Minor Ward
  icon: eye-shield
  discipline: benefaction

wound_closure:
  name: Wound Closure
  icon: regeneration
  discipline: benefaction
  price: 500

group_healing:
  name: Group Healing
  icon: health-increase
  discipline: benefaction
  rank: 1
  price: 500
