"""Items, the slots that hold them, and what can be done with them."""
