"""Playing a fight or a delve. `PlayScreen` runs any session; the rest is how a person gives it commands."""
