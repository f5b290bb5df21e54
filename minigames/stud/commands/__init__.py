"""`backroom stud ...`: Mississippi Stud in a terminal."""
