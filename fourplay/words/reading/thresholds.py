"""Every number that a guess about a file's shape depends on. The tests hold a file on each side of each."""

# How much of a file is looked at.
SAMPLE_LINES = 400  # The lines, rows or JSON items from which the shape is judged.
LONGEST_LOOK = 1000  # The characters at the start of a line that have a say.
MOST_TITLE_LINES = 100  # Above the first entry.
MOST_HEADER_ROWS = 25  # Above a table's first entry, or in a block of fields at the top of a file.
MOST_LINES_IN_A_CELL = 30  # A quote that stays open for longer was never meant to start a cell.

# Shares of the sample. `evidence` has a function for each, which is true above the figure.
SOME = 0.3
MOST = 0.5
USUALLY = 0.7
NEARLY_ALL = 0.85

# Counts.
PROOF = 4  # Fewer words than this may be in order, or of one length, by chance.
SEVERAL = 3  # Two words side by side may be an entry and its meaning. This many are a row of entries.
MOST_FIELDS_IN_A_RECORD = 20  # A larger JSON object or array is data, not one record.
LARGE_GROUP = 5  # A word with this many words under it names a group. With fewer, they may be its synonyms.
HIGHEST_SCORE = 1000  # In a crossword list. Larger numbers are counts.
HIGHEST_RANKED_SCORE = 100  # The same where the numbers only ever fall, as counts do.

# Text.
LINKING_SHARE = 0.1  # More words such as "the" and "of" than this make text a language, not a list.
CONTROL_SHARE = 0.02  # More control characters than this make a file binary.
CLEARLY_BETTER = 1.2  # How many times more of the deck's letters a code page must give than the Western one.

# Owning up.
SUSPICIOUS_SHARE = 0.1  # Warn when the entry-like words left out are more than this share of those taken.
