"""Words for what the rules report."""
