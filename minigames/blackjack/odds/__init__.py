"""Exact odds for any `Rules`, by counting.

Start at `table.TableOdds` for a table, and at `advice.advise` for one hand. Both need numpy;
`extra`, `position`, `caveats` and `reward` load without it.

1. Hands. A hand is its count of each of the ten card values. At most 3,072 are not bust.
2. The dealer. Every order of the same cards is equally likely, so each of the dealer's finished hands is
   listed once, with the number of orders in which each up card draws to it. Its chance, once a player's hand
   has left the shoe, is a product of falling factorials. These products for all pairs of hands, multiplied
   by the matrix of orders, give the dealer's outcomes for every hand and up card. At a face-up table the 55
   two-card starts take the place of the 10 up cards.
3. The peek is exact: see `outlook`.
4. Moves. Hitting is worked backwards from hard 21, a total at a time.
5. Splits. Inclusion and exclusion over how many second cards paired gives resplits exactly, by value or by
   rank: see `splits`.
"""
