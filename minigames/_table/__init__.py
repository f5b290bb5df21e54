"""What every card table does. It is no minigame: each card game adds its rules, its layout and its drawing.

A move flows one way. A widget emits an order, such as `Deal`. The croupier stakes, plays the rules, says what
`Happened`, and settles. The choreography queues that on the timeline, whose steps bring the components on
show up to date. The displays draw those.
"""
