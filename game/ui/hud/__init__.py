"""What surrounds the board in play and in a replay. It reads scenes and beats, and never the rules."""
