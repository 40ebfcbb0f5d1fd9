"""Viable arrays, the solver and the coach for Four Play and Hot Four Play."""
