"""Checking, searching and keeping word lists. `commands` names the sub-commands."""
