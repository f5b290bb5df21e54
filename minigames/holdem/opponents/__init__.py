"""The computer players. Each decides from a `View`, which holds only what its seat can see."""
