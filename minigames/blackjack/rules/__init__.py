"""The rules of Blackjack, in pure Python."""
