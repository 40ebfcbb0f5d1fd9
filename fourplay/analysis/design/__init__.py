"""Decks and lists that suit each other. docs/own-lists.md gives the method.

`fit` measures a deck against a list, `counting` finds decks that measure well, `trials` plays them, and
`designer` puts the three together. `remedies` says what to change when a list plays poorly.
"""
