"""The Ref's table in the window."""
