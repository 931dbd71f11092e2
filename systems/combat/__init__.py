"""Rounds and turns, attacks, reactions and maneuvers."""
