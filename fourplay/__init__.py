"""Four Play, Hot Four Play, Baseball and Scorpion."""

__version__ = "1.0.0"
