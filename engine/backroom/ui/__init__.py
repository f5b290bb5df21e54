"""Drawing in layout units, the few widgets, and the input that works them."""
