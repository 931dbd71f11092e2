cacophony:
  name: Cacophony
  icon: ringing-bell
  discipline: illusion

light:
  name: Light
  icon: sun
  discipline: illusion

minor_phantasm:
  name: Minor Phantasm
  icon: kaleidoscope
  discipline: illusion
