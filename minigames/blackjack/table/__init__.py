"""Blackjack on a stage.

A move flows one way: `controls` asks the `Croupier`, who stakes, plays the rules and settles; the
`Choreography` queues what happened on the timeline, which updates the `Felt`; `BlackjackDisplay` draws it.
"""
