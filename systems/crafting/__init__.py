"""Crafting: alchemy, smithing and enchanting, by a crow's own hands or an artisan's."""
