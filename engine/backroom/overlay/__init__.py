"""Opening a minigame over a host: the pause, the backdrop, the input and the way back."""
