"""The mid-end: all that lies between the rules and a front end.

The `dealer` makes a `Session` from a request. A `Referee` runs it: it applies what the player does, keeps the
record of help, saves, and gives back a `Scene` to draw and the news to tell.
"""
