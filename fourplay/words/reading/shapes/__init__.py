"""One reader for each shape of file. Each has `read(source) -> Shape`, and none knows how it is chosen."""
