"""Cards and tables as YAML, their schema and their loader."""
