"""The town's save: its format, and keeping it safe on disk."""
