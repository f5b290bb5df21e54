"""The few widgets: what they are, where they go, how they look, and the input that works them."""
