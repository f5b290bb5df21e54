"""One hand of no-limit Hold'em, with no screen, no wallet and no randomness but what it is given.

- The button moves on after each hand. With two players it posts the small blind, and acts first before the
  flop and last after it. Nobody posts the big blind twice running.
- A raise is at least as large as the last. An all-in for less does not reopen the betting, unless several
  add up to a full raise.
- A player who is all in wins no more from each rival than they put in; the rest makes side pots. A bet that
  nobody calls is returned.
- Equal hands split a pot. Odd chips go one each to the first winners left of the button.
"""
