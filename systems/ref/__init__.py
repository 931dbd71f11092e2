"""The Ref overrules: each ruling is a free command, given between two actions."""
