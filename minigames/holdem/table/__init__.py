"""Texas Hold'em on a stage, as components and systems.

A move flows one way. The widgets spawn an order; the `Croupier` plays it, and the opponents' answers up to
the player's next turn; `Choreography` queues what happened on the timeline; and the `Cashier` brings the
wager's worth into step. The timeline brings the components on show up to date, and the displays draw them.
"""
