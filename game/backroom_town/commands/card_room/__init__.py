"""`backroom text`: three card games in a terminal. No other part of the town imports a minigame."""
