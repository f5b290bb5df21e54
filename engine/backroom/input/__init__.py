"""Keyboard, mouse and gamepads: what their events mean, and who may see them."""
