coins:
  name: Coins
  icon: gold-bar
  text: Loose gold coins.
  kind: treasure
  price: 1
  stack: 250
  listed: false

corpse:
  name: Corpse
  icon: skull
  text: A body, to search, harvest or carry home.
  size: medium
  slots: 4
  listed: false
  stack: 3

key:
  name: Key
  icon: key
  text: Opens the lock that it was cut for.
  stack: 10
  listed: false
