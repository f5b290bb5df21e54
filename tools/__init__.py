"""Programs that make and measure things for the project; none of them ships in the wheel."""
