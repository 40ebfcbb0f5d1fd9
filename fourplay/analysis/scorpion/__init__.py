"""The solver and the coach for Scorpion."""
