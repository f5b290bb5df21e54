"""The few widgets: what they are, where they go, how they are drawn, and the input that works them."""
