"""`backroom blackjack ...`: Blackjack in a terminal."""
