"""Brawl on a stage."""
