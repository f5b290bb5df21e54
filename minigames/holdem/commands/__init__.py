"""`backroom holdem ...`"""
