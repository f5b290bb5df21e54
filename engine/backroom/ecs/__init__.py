"""Esper contexts, made safe to nest inside a host's."""
