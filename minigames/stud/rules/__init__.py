"""The rules of Mississippi Stud, in pure Python."""
