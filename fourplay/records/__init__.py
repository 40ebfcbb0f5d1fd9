"""All that is stored about play: saves, earlier games, statistics and settings."""
