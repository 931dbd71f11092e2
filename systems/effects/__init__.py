"""The effect vocabulary at work: hooks, checks, amounts, steps, and the named functions of one-off cards."""
