"""From what a person writes (a scenario, a crow's file, a list of names) to creatures in a world."""
