"""The duel and the campaign, in pure Python. All chance comes from the `Random` that is passed in."""
