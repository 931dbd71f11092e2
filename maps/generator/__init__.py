"""Seeded dungeons."""
