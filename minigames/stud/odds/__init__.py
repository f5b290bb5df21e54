"""The exact odds of Mississippi Stud, in pure Python."""
