"""Texas Hold'em on a stage, as components and systems.

A move flows one way. The widgets spawn an order; the `Croupier` stakes what it costs and plays it, and the
opponents' answers up to the player's next turn; `Choreography` queues what happened on the timeline; and the
`Cashier` settles a hand that has ended. The timeline brings the components on show up to date, and the
displays draw them.

The player's chips stay in the wallet. Only what is in the pot is a wager, so a host that saves just its own
money never lacks more than that.
"""
