jaunt:
  name: Jaunt
  icon: player-teleport
  discipline: conjuration

summon_object:
  name: Summon Object
  icon: cubes
  discipline: conjuration

teleport_object:
  name: Teleport Object
  icon: divert
  discipline: conjuration
