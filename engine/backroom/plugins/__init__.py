"""What a minigame is, what it is given, and how it is found."""
