"""The mid-end: it runs one command at a time, and makes each one's reply. It has no threads.

A front end makes a `midend.Midend`, runs the commands of `fourplay.commands` on it, and draws each reply.
"""
