"""The lab in the window: a fight played in the background while its setup is changed."""
