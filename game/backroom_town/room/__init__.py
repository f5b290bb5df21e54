"""The back room: who deals what, the ladder through its tables, and the talk at them."""
