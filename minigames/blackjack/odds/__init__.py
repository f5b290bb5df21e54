"""Exact odds for any `Rules`, by counting. docs/odds.md gives the method.

Start at `table.TableOdds` for a table, and at `advice.advise` for one hand. Both need numpy;
`extra`, `position`, `caveats` and `reward` load without it.
"""
