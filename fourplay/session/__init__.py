"""The mid-end: all that lies between the rules and a front end.

A front end makes a `midend.Midend`, calls the commands of `commands` on it, and draws each `reply.Reply`.
"""
