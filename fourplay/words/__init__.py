"""Word lists: the lexicon that games consult, and the tools that read and search lists."""
