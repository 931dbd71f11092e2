animal_form:
  name: Animal Form
  icon: pawprint
  discipline: alteration

repair:
  name: Repair
  icon: repair
  discipline: alteration

take_shape:
  name: Take Shape
  icon: arcane-mask
  discipline: alteration

shrink:
  name: Shrink
  icon: implosion
  discipline: alteration
  rank: 1
  price: 500

stubborn_object:
  name: Stubborn Object
  icon: anchor
  discipline: alteration
  rank: 1
  price: 500
