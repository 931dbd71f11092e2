"""Pets and mounts: commanding them, riding them, and what an owner's traits do for them."""
