"""Mississippi Stud on a stage, as components and systems.

A move flows one way. The widgets spawn an order; the `Croupier` stakes and plays the rules; `Choreography`
queues what happened on the timeline; the `Cashier` then settles, and the `Announcer` queues the result. The
timeline brings the components on show up to date, and the displays draw them.
"""
