"""The only place that calls esper, so that the rest works on every version of it."""
