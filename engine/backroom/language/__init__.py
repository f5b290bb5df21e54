"""What differs between languages: plurals, the look of numbers, and the name of money."""
