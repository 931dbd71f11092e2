"""The Ref's table, apart from its window."""
