"""Plain data: what is on an entity, the events, the decisions and the commands."""
