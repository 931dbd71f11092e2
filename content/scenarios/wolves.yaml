name: Wolves at dusk
text: A pack circles a hunter's camp in failing light.
map: field
light: dim
party: [hunter, knight, acolyte_of_the_healer]
foes: [4 wolf]
