"""The pixel-art look, drawn for the grid."""
