"""The companion at the table."""

from cli_support import STACK
from support import PLAYTHROUGHS
from table_driver import Player, asynchronous, session_of

from fourplay.analysis import analyst_for
from fourplay.cards.kept_decks import kept_decks
from fourplay.games import GAMES
from fourplay.session import dealer
from fourplay.session.saves import SaveFile

FOUR_PLAY = PLAYTHROUGHS[0]  # It starts B L T M, with D N E F on the piles.


@asynchronous
async def test_cards_are_typed_corrected_and_coached():
    async with Player() as player:
        await player.keys("r s")
        assert "What is on spots 1, 2, 3 and 4" in player.text
        await player.type("blt3")
        assert "is not a card" in player.text
        await player.press("backspace")
        await player.type("m dnek")
        await player.keys("ctrl+k d enter f enter")
        assert player.session.view.tops == ("D", "N", "E", "F")
        await player.press(*"c2")
        assert "What is on pile c now?" in player.text
        await player.type("o")
        same = session_of(FOUR_PLAY)
        same.move("c2")
        await player.keys(".")
    assert SaveFile().load().played == ["c2", analyst_for(same.game).hint(same.view).move]


@asynchronous
async def test_a_game_is_joined_part_way_and_a_slip_costs_one_line():
    async with Player() as player:
        await player.keys("r j")
        for answer in ["QU,S,,ING", "I,T,E,A", "cave jolt", ""]:
            await player.type(answer)
        await player.sees("Give the heights")
        await player.type("10,10,9,9")
        await player.sees("2 of 13")
    assert SaveFile().load().view.heights == (10, 10, 9, 9)


@asynchronous
async def test_scorpion_asks_column_by_column_and_baseball_for_its_words():
    async with Player() as player:
        await player.keys("r g g g s")
        await player.type("as 10h 3c kd")
        assert all(sign in player.text for sign in ("A♠", "10♥", "face-up cards of column 2"))
        await player.keys("escape r g g g s")
        await player.type(STACK)
        await player.sees("Round 1")
        assert "real cards" in player.text


@asynchronous
async def test_a_deck_that_differs_can_be_kept():
    hidden = session_of(FOUR_PLAY)
    real = dealer.deal(dealer.Request(GAMES["four-play"], real=True))
    for move in FOUR_PLAY["moves"]:
        shown = dict(hidden.game.face_up(hidden.state))
        if real.asks:
            cards = " ".join(shown[place] for place in real.asks)
            if real.deal.cards.count("??") == 1:
                break
            real.tell(cards, for_people=False)
        for session in (hidden, real):
            session.move(move, for_people=False)
    async with Player(real) as player:
        await player.type("q")
        assert "Your deck differs" in player.text
        await player.keys("ctrl+d enter")
        assert 'kept as "mine"' in player.text
    assert [card[0] for card in kept_decks().named("mine").cards].count("Q") == 2
