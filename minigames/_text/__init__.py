"""What our minigames share on the command line: playing as text, and the commands' options and reports."""
