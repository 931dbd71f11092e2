"""The rules. No input or output, and no wording for screens."""
