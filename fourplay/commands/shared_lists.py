"""A teacher's link: a short word list, with its clues, packed into an address."""

import base64
import zlib
from collections.abc import Sequence
from pathlib import Path

from fourplay.cards.kept_decks import KeptName, is_name
from fourplay.commands import dealing, opening
from fourplay.dictionary.lists import all_words
from fourplay.errors import BadInput, Remedy
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import REFERENCE, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Text
from fourplay.play.deal_request import Request
from fourplay.records import earlier_games
from fourplay.storage import Store
from fourplay.text import counted, quoted
from fourplay.words import added_lists
from fourplay.words.added_lists import ListFile

LONGEST_LINK = 2_900  # Characters. A QR code holds little more.


class SharedList(ListFile, kw_only=True, omit_defaults=True):
    name: str


STORE = Store("shared-list", 1, SharedList, "shared list", 64 << 10, Remedy("Ask for the link again"))


class Link(Answer):
    address: str
    squares: Sequence[Sequence[int]]  # The rows of its QR code. A dark square is 1.


@REFERENCE.command("Share this list", applies_to=None, listed=UNLISTED, skips_aids=True)
def share_list(context: Context, name: Text, site: Text) -> Answer:
    """Give an address that holds a list, and deals its words for practice."""
    import segno

    if not added_lists.is_added(name):
        raise BadInput(f"There is no added list called {quoted(name)}.")
    listed = added_lists.added_list(name)
    if len(listed.words) < WORDS_TO_WIN:
        more = Remedy(f"Add {counted(WORDS_TO_WIN - len(listed.words), 'word')}")
        raise BadInput(f"A practice deal takes {WORDS_TO_WIN} words.", more)
    too_long = BadInput(
        f"{listed.name} is too long for a link.", Remedy("Keep fewer words, or shorter meanings")
    )
    _, words, language, _, fold_accents, meanings, no_suggest = listed
    shared = SharedList(
        language, [*words], None, fold_accents, dict(meanings), [*no_suggest], name=listed.name
    )
    try:
        packed = base64.urlsafe_b64encode(zlib.compress(STORE.encode(shared), 9)).decode().rstrip("=")
    except BadInput:
        raise too_long from None
    address = f"{site}#/shared/{packed}"
    if len(address) > LONGEST_LINK:
        raise too_long
    about = "Whoever opens this link practises the list. The link itself holds the words and their meanings."
    return Link(lines=[Line(about)], address=address, squares=list(map(list, segno.make_qr(address).matrix)))


@REFERENCE.command("Open a shared list", searches=True, applies_to=None, listed=UNLISTED)
def open_shared(context: Context, packed: str) -> None:
    """Keep the list of a link, beside any other of its name, and practise it or go on doing so."""
    broken = BadInput("This link is cut short or damaged, so nothing was changed.", STORE.if_damaged)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed[:LONGEST_LINK] + "=="), STORE.limit)
    except (ValueError, zlib.error):
        raise broken from None
    if not unpacker.eof:
        raise broken
    shared = STORE.decode(data, Path("The list in this link"))
    if not is_name(shared.name) or len(shared.words) < WORDS_TO_WIN:
        raise broken
    name = added_lists.add_beside(shared.named(shared.name))
    context.tell(f"This list is kept as {name}, under Word lists.")
    context.save()
    last = earlier_games.last_practice(all_words(KeptName(name)), context.state.file.path)
    if last and not last.session.is_finished:
        opening.open_stored(context, last.number)
    else:
        dealing.deal.body(context, Request(FourPlay, words=KeptName(name), practice=True))
