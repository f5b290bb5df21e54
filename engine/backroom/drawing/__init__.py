"""Drawing in layout units: the canvas, its lettering and theme, and the timeline."""
