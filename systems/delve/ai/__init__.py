"""The AI between fights. It gives the commands that a person would, from what the party has seen."""
