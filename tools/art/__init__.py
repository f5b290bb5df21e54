"""Draws everything under assets/images."""
