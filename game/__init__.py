"""Everything that faces a person: commands, the window, the lab, saves and recordings."""
