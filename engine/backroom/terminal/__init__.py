"""The debug terminal."""
