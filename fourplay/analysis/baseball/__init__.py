"""The solver, the coach and the making of stacks for Baseball."""
