"""The shapes of cards and tables."""
