"""The exact solver of endgames, and the help that it gives."""
