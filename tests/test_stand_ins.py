"""The site's stand-ins do what the libraries do."""

import marisa_trie
from hypothesis import given
from hypothesis import strategies as st
from wordfreq.preprocess import MARK_RE

from website.stand_ins import Marks, Trie

KEYS = st.text("abé 𐐨", max_size=4)


@given(st.sets(KEYS), KEYS)
def test_the_trie(keys, key):
    ours, real = Trie(keys), marisa_trie.Trie(keys)
    assert (key in ours, ours.keys(key)) == (key in real, sorted(real.keys(key)))


def test_the_marks():
    text = "שָׁלוֹם كَتـب mañana"
    assert Marks(MARK_RE.pattern, 0).sub("", text) == MARK_RE.sub("", text) != text
