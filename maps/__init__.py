"""Space: terrain, sight, paths, map files and the maps that ship."""
