"""The lab's table: each shipped creature's measured score, against which `crows power` rates another."""

from content.schema.basics import CreatureId

Scores = dict[CreatureId, float]

TABLES = {"power_scores": Scores}
