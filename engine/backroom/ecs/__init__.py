"""The only place that calls esper, so that one seam serves every version of it."""
