"""The lab: many games played by the AI, and what they show."""
