"""What every minigame gets for nothing: the top bar, help, settings, and the standalone screens."""
