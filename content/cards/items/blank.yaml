blank:
  name: Blank Card
  icon: help
  text: Something that has no card of its own. It takes up room and does nothing.
  listed: false
