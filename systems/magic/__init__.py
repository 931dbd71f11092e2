"""Spells: casting them, what they make, and how they go wrong."""
