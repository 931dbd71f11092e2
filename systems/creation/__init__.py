"""Bringing things into the world: crows, creatures and levels."""
