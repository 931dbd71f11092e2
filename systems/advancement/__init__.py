"""Advancement: XP, the bonuses that TXP earns, traits bought along their links, and sensible builds."""
