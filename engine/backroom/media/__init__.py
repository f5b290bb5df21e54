"""Pictures, fonts and sound."""
