"""The help that needs no hidden card: the words, the ladder and the aids. All that is given is recorded."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from fourplay.analysis import analyst_for
from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import ArrayWords, Coaching, Hint, Outs, WordHelp
from fourplay.analysis.search import Budget, Verdict
from fourplay.cards.letters import letters
from fourplay.errors import Remedy
from fourplay.games.base import AnyGame, Json, Move, View
from fourplay.session import rating
from fourplay.session.answers import Answer, Line, as_listed, first_few, rare_meaning, some_words
from fourplay.session.help import RUNGS, Rung, more_generous
from fourplay.session.midend import Midend
from fourplay.session.scene import Advice, AnyScene, Light
from fourplay.session.session import AnySession
from fourplay.text import percent

CHECK_SECONDS = 2.0
LIGHT_SECONDS = 10.0
MANY_WORDS = 40
WORDS_IN_A_LINE = 12
WORDS_FOR_A_LETTER = 3
OUTS_IN_A_LINE = 10
CHOICE_MATTERS = 0.03  # The least lead over the next best move that is worth a mention.
NO_MOVE = Hint(None, "No move was asked for.")
THINKING = "The coach is thinking."


# The words.


def list_words(midend: Midend, spot: int | None = None) -> Answer:
    """What each array can still become, or every word for one spot. It leaves the game unassisted."""
    session = midend.session
    session.check_told()
    words = _word_help(midend)
    if midend.for_people:
        session.note_help("word", _spot_words(words, spot) if spot else _words_in_lines(words))
    answer = _words_answer(session.game, session.view, words, spot)
    return replace(answer, with_cards=not spot)  # One spot's words would push the cards off the screen.


def _word_help(midend: Midend) -> WordHelp:
    session, analyst, suggest = midend.session, midend.analyst, midend.coaching.suggest
    words = midend.findings.words.get(lambda: analyst.word_help(session.view, suggest))
    if session.game.uses_words and not midend.for_people:  # A script is given every word.
        lists = (
            *(array.words for array in words.arrays),
            words.ready,
            *(each.words for each in words.hard_letters),
        )
        session.note_help("word", chain(*lists))
    return words


def _spot_words(words: WordHelp, spot: int) -> Sequence[str]:
    return next((array.words for array in words.arrays if array.spot == spot), ())


def _words_in_lines(words: WordHelp) -> Iterator[str]:
    """The words that `_word_lines` names."""
    for listed in (*(array.for_people for array in words.arrays), words.ready):
        yield from first_few(listed, WORDS_IN_A_LINE)
    for _, listed in words.hard_letters:
        yield from first_few(listed, WORDS_FOR_A_LETTER)


def _words_answer(game: AnyGame, view: View, words: WordHelp, spot: int | None) -> Answer:
    data = {"hint": _hint_json(game, NO_MOVE, words)}
    if spot is None:
        offer = Remedy("Show the coach's move", "hint", options={"move": ""})
        return Answer(lines=list(_word_lines(game, view, words)), data=data, offers=[offer])
    found = _spot_words(words, spot)
    line = Line(" ".join(as_listed(found, game.lexicon)), tone="words")
    return Answer(lines=[line if found else Line(f"There is no word for spot {spot}.")], data=data)


def _word_lines(game: AnyGame, view: View, words: WordHelp) -> Iterator[Line]:
    lexicon, layout = game.lexicon, game.layout(view)
    for array in words.arrays:
        cards = layout[str(array.spot)]
        label = f"{array.spot} {letters(cards)}"
        if not array.viable:
            yield Line("dead: the cards left make no word of it", label, "bad")
            continue
        if array.for_people:
            yield Line(some_words(array.for_people, lexicon, WORDS_IN_A_LINE), label, "words")
        else:
            yield Line(
                "fits too many words to name" if array.words else "viable, with no word to suggest", label
            )
        if not fits_anywhere(array, len(cards)):
            onward = f"next: {' '.join(map(str, array.moves))}" if array.moves else ""
            if about := "; ".join(filter(None, (onward, outs_of(array)))):
                yield Line(about, " ", "quiet")
    if words.ready:
        yield Line(some_words(words.ready, lexicon, WORDS_IN_A_LINE), "Ready", "words")
    if hard := [
        f"{letter}: {some_words(found, lexicon, WORDS_FOR_A_LETTER) or 'none'}"
        for letter, found in words.hard_letters
    ]:
        yield Line("  ".join(hard), "Hard", "words")
    common = [fits_anywhere(array, len(layout[str(array.spot)])) for array in words.arrays]
    if any(common):
        yield Line("A lone letter with many words is given only a few of them.", tone="quiet")
    if words.arrays:
        outs = "" if all(common) else "Outs are unseen cards that carry an array on. "
        yield Line(f"{outs}Rare words are in lower case.", tone="quiet")


def fits_anywhere(array: ArrayWords, cards: int) -> bool:
    """Is it a lone letter that nearly any card or move carries on? Naming those helps no choice."""
    return cards == 1 and len(array.words) > MANY_WORDS


def outs_of(array: ArrayWords, most: int = OUTS_IN_A_LINE) -> str:
    """As in "outs A5 I3: 8 of 30 unseen (27%); in front S3 B1"."""

    def named(outs: Outs) -> str:
        return " ".join(
            [*(f"{card}{copies}" for card, copies in outs[:most]), *(["..."] if outs[most:] else [])]
        )

    parts = [f"outs {named(array.outs)}"] if array.outs else []
    if array.outs and array.out_chance is not None:
        count = sum(copies for _, copies in array.outs)
        parts[0] += f": {count} of {array.unseen} unseen ({percent(array.out_chance)})"
    if array.fronts:
        parts.append(f"in front {named(array.fronts)}")
    return "; ".join(parts)


def _hint_json(game: AnyGame, hint: Hint, words: WordHelp) -> Json:
    return hint.to_json(game.lexicon) | words.to_json(game.lexicon)


def list_plans(midend: Midend, words: Sequence[str]) -> Answer:
    """Ways through a Baseball round, with any words that the player has in mind. It is a verdict."""
    session, analyst, view, coaching = midend.session, midend.analyst, midend.session.view, midend.coaching
    outlook = midend.search(lambda budget: analyst.outlook(view, words, coaching, budget))
    session.note_help("word")
    session.note_assistance()
    plans = (Line(f"{plan.text}. {plan.why}", f"{number}.") for number, plan in enumerate(outlook.plans, 1))
    return Answer(lines=[Line(outlook.summary, tone="heading"), *plans], data={"outlook": outlook.to_json()})


# The ladder.


def climb(midend: Midend, rung: Rung | None = None) -> Advice:
    """Give that rung of the ladder, or by default the next one."""
    session, findings = midend.session, midend.findings
    session.check_told()
    if findings.advice:
        following = findings.advice.next_rung or "move"
    else:
        following = "move" if midend.aids.viable_words else "nudge"  # A learner has the words in sight.
    analyst, view, coaching, coach = midend.analyst, session.view, midend.coaching, _coach(midend)

    def search(budget: Budget) -> tuple[Hint, Advice]:
        hint = coach(budget)
        return hint, _advice(rung or following, analyst, view, hint, coaching, exactly=rung is not None)

    hint, advice = midend.search(search)
    if advice.next_rung:
        advice = advice._replace(
            offer=_offer(advice.next_rung, session.game, assists=not session.help.assisted)
        )
    if session.game.is_puzzle and hint.move is None:  # It only repeats what the losing move was told.
        findings.advice = advice
    elif session.status == "playing":
        findings.advice = advice
        _note_advice(session, advice.rung, hint)
        if hint.win_chance == 0 and session.cursor:  # Even a nudge then gives a verdict.
            session.note_assistance()
    return advice


def _note_advice(session: AnySession, rung: Rung, hint: Hint) -> None:
    """Below the top, a rung is about the coach's word. The top one shows the words that its reason names."""
    session.note_help(rung, hint.named if rung == "move" else filter(None, [hint.key_word or hint.word]))


def advise(midend: Midend, rung: Rung | None) -> Answer:
    """A rung as an answer. A script gets the top rung by default, and the words with it."""
    advice = climb(midend, rung or (None if midend.for_people else "move"))
    words = _word_help(midend) if advice.hint and not midend.for_people else WordHelp()
    return _advice_answer(midend.session.game, advice, words)


def for_position(
    midend: Midend, game: AnyGame, answers: Mapping[str, str], rung: Rung | None, spot: int | None
) -> Answer:
    """Help with a position of real cards that is typed in whole. No game is saved."""
    typed = analyst_for(game).typed_position(answers)
    if typed.notice:
        midend.tell(typed.notice.text, *typed.notice.remedies, kind="warning")
    elif not game.deck_is_known:
        guess = "Your deck is not known, so this guesses at the unseen cards, and states no chance."
        same = Remedy("If it is the same as ours", options={"deck": "standard"})
        midend.tell(guess, Remedy("Type it in once", "deck add"), same, kind="warning")
    analyst, view = analyst_for(typed.game), typed.view
    coaching = midend.coaching._replace(suggest=midend.suggested_words(game))
    words = analyst.word_help(view, coaching.suggest) if rung in (None, "move") else WordHelp()
    answer = _words_answer(game, view, words, spot)
    if rung:
        advice = _advice(
            rung, analyst, view, typed.checked(analyst.hint(view, coaching)), coaching, exactly=True
        )
        advised = _advice_answer(game, advice, words)
        answer = replace(advised, lines=[*answer.lines, *advised.lines])
    else:
        answer = replace(answer, offers=[offer._replace(command="") for offer in answer.offers])
    return replace(answer, data={"view": view.to_json(), "deal": None} | answer.data)


def _advice_answer(game: AnyGame, advice: Advice, words: WordHelp) -> Answer:
    hint = advice.hint or Hint(None, advice.text)
    return Answer(
        lines=advice.lines(),
        data={"hint": _hint_json(game, hint, words) | {"rung": advice.rung}},
        offers=[advice.offer] if advice.offer else hint.remedies,
        with_cards=True,
    )


def _advice(
    rung: Rung, analyst: AnyAnalyst, view: View, hint: Hint, coaching: Coaching, *, exactly: bool
) -> Advice:
    """That rung. If it has nothing to say, the next one up that does, or with `exactly` the next one down."""
    meaning = rare_meaning(hint.word, analyst.game.lexicon)
    top = Advice("move", hint.reason, hint, meaning, _odds(hint))
    if rung == "move" or hint.move is None:
        return top
    texts = dict(zip(RUNGS, (*analyst.ladder(view, hint, coaching), hint.reason), strict=True))
    spoken = [each for each in RUNGS if texts[each]]
    below = [each for each in spoken if RUNGS.index(each) <= RUNGS.index(rung)]
    above = [each for each in spoken if RUNGS.index(each) >= RUNGS.index(rung)]
    if (given := below[-1] if exactly and below else above[0]) == "move":
        return top
    meaning = rare_meaning(hint.key_word, analyst.game.lexicon) if hint.key_word else meaning
    next_rung = spoken[spoken.index(given) + 1]
    return Advice(given, texts[given], meaning=meaning if given == "word" else None, next_rung=next_rung)


def _offer(rung: Rung, game: AnyGame, *, assists: bool) -> Remedy:
    advice = {
        "clue": "Get a clue",
        "word": f"Show the {'word' if game.uses_words else 'card'}",
        "move": f"Show the move{' (it counts as assistance)' if assists else ''}",
    }
    return Remedy(advice[rung], "hint", options={rung: ""})


def _odds(hint: Hint) -> str:
    """The chance of winning, and whether the choice of move matters to it."""
    if hint.win_chance is None or not hint.move:
        return ""
    odds = f"Chance of winning: {_chance(hint)}."
    rival = max((chance for _, chance in hint.runners_up if chance is not None), default=None)
    if rival is None or hint.win_chance - rival < CHOICE_MATTERS:
        return odds
    return f"{odds} With the next best move it is {percent(rival)}."


def _chance(hint: Hint) -> str:
    return "" if hint.win_chance is None else f"{'roughly ' if hint.rough else ''}{percent(hint.win_chance)}"


def _coach(midend: Midend) -> Callable[[Budget], Hint]:
    """The search for this position's hint. It reads nothing that the player can change meanwhile."""
    analyst, coaching, session, once = midend.analyst, midend.coaching, midend.session, midend.findings.hint
    state, view, losing_moves = session.state, session.view, session.losing_moves

    def search(budget: Budget) -> Hint:
        hint = analyst.hint(view, coaching, budget)
        if hint.move and hint.move in losing_moves:
            return _checked_by_solver(hint, hint.move, analyst, state, budget)
        return hint

    return lambda budget: once.get(lambda: search(budget))


def _checked_by_solver(hint: Hint, move: Move, analyst: AnyAnalyst, state: object, budget: Budget) -> Hint:
    """After a rescue: the coach's move has lost once, so say if it would again, and give the solver's."""

    def brief() -> Budget:
        return Budget(seconds=CHECK_SECONDS, cancelled=budget.exhausted)

    if analyst.solve(analyst.game.apply(state, move), brief()).verdict == "winnable":
        return hint
    line = analyst.solve(state, brief()).line
    budget.check()
    if not line or line[0] == move:
        return hint
    reason = (
        f"The coach, which sees only what you see, would play {move}: the move that lost. "
        f"The solver sees the hidden cards, and wins with {line[0]}."
    )
    return Hint(line[0], reason)


# What is shown unasked.


def dead_spots(midend: Midend, view: View) -> list[str]:
    return [str(spot) for spot in midend.analyst.dead_spots(view)] if midend.aids.dead_arrays else []


def with_aids(midend: Midend, scene: AnyScene) -> AnyScene:
    """The scene of a game in play, with all that the level and the settings show. That counts as given."""
    session, aids, findings = midend.session, midend.aids, midend.findings
    ready = (
        midend.analyst.ready_words(scene.view, midend.coaching.suggest)
        if (aids.word_ready or aids.viable_words) and not scene.lost
        else ()
    )
    scene = replace(
        scene,
        dead=tuple(dead_spots(midend, scene.view)),
        unseen=tuple(scene.game.unseen(scene.view)) if aids.unseen_cards and scene.game.deck_is_known else (),
        word_ready=bool(ready),
        advice=findings.advice,
    )
    if aids.viable_words and scene.game.uses_words:
        scene = replace(scene, ready=ready, words=findings.words.value or WordHelp())
    if session.dealt_on:  # A save of version 1 has no date and no level. Looking at it must not rewrite it.
        session.help.level = more_generous(session.help.level, aids.level)
        if aids.viable_words and scene.game.uses_words:
            session.note_help("word", [*scene.ready, *_words_in_lines(scene.words)])
    return _with_gauges(midend, scene) if midend.gauges else scene


def _with_gauges(midend: Midend, scene: AnyScene) -> AnyScene:
    session, settings = midend.session, midend.settings
    hint, light = midend.findings.hint.value, midend.findings.light.value
    if settings.coach and hint:
        scene = replace(
            scene, advice=_advice("move", midend.analyst, scene.view, hint, midend.coaching, exactly=True)
        )
        _note_advice(session, "move", hint)
    if settings.win_chance and hint and hint.win_chance is not None:
        scene = replace(scene, win_chance=_chance(hint))
        session.note_assistance()
    if settings.winnable_light and light:
        scene = replace(scene, light=light)
        if session.cursor and light != "unknown":  # A verdict on the deal itself is not help.
            session.note_assistance()
    awaits_aid = next_aid(midend) is not None
    return replace(scene, awaits_aid=awaits_aid, thinking=awaits_aid or rating.is_behind(midend))


def next_aid(midend: Midend) -> Callable[[Budget], object] | None:
    """The search for the quickest aid that is switched on and not yet known, if there is one."""
    session, settings, findings, analyst = midend.session, midend.settings, midend.findings, midend.analyst
    if session.status != "playing" or session.asks or not midend.gauges:
        return None
    view, state, opening, suggest = session.view, session.state, session.states[0], midend.coaching.suggest
    if midend.aids.viable_words and findings.words.value is None:
        return lambda _: findings.words.get(lambda: analyst.word_help(view, suggest))
    if (settings.coach or settings.win_chance) and findings.hint.value is None:
        return _coach(midend)
    if settings.winnable_light and session.all_known and findings.light.value is None:
        return lambda budget: findings.light.get(lambda: _light(analyst, state, opening, budget))
    return None


def _light(analyst: AnyAnalyst, state: object, opening: object, budget: Budget) -> Light:
    def verdict(position: object) -> Verdict:
        solution = analyst.solve(position, Budget(seconds=LIGHT_SECONDS, cancelled=budget.exhausted))
        budget.check()
        return solution.verdict

    if (now := verdict(state)) == "winnable":
        return now
    if (dealt := now if state == opening else verdict(opening)) == "unwinnable":
        return "never winnable"
    if now == "unknown":
        return now
    return "no longer winnable" if dealt == "winnable" else "cannot be won"
