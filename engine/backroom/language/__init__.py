"""What differs between languages: plurals, number formats, and the name of money."""
