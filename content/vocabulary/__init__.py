"""The words that cards may use. Each module declares one subject's; `systems` implements them."""
