"""Ready-made screens: the top bar, help, settings, the bet field and the result card."""
