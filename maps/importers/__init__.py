"""Maps from other tools. Each importer fills a `Draft`, and says what it guessed or dropped."""
