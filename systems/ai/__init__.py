"""The AI. It answers the same decisions as a person, from what its creature knows."""
