"""What is shown unasked: the aids of the level, and the gauges. All that is shown is recorded as help."""

from collections.abc import Callable, Sequence

from fourplay.analysis.hint import WordHelp
from fourplay.analysis.search import Verdict
from fourplay.games.base import View
from fourplay.midend import advice, word_lines
from fourplay.midend.answers import Line
from fourplay.midend.context import Context
from fourplay.midend.scene import AnyScene, Light
from fourplay.midend.word_lines import WordChoice
from fourplay.play.levels import more_generous
from fourplay.words.familiarity import familiar_first, is_rare
from fourplay.words.lexicon import Lexicon

LIGHT_SECONDS = 10.0


def may_type_words(context: Context) -> bool:
    """Does typing a word make it? In a game of memory, only when the player has chosen not to remember."""
    session = context.session
    if not session.game.has_hand or session.options.open_hand:
        return True
    return context.mode.interactive and context.state.aids.viable_words


def dead_spots(context: Context, view: View) -> list[str]:
    return [str(spot) for spot in context.analyst.dead_spots(view)] if context.state.aids.dead_arrays else []


def with_unseen_cards(scene: AnyScene) -> AnyScene:
    if scene.aids.unseen_cards and scene.game.deck_is_known:
        return scene._replace(unseen=tuple(scene.game.unseen(scene.view)))
    return scene


def with_aids(context: Context, scene: AnyScene) -> AnyScene:
    """The scene of a game in play, with all that the level and the settings show."""
    session = context.session
    dead = tuple(dead_spots(context, scene.view))
    scene = with_unseen_cards(scene)._replace(
        dead=dead, advice=context.findings.advice, practice=session.deal.practice
    )
    if context.mode.on_screen:
        scene = _with_gauges(context, scene)
    shown: list[str] = []
    if scene.aids.viable_words and scene.game.uses_words:
        scene, shown = _with_words(context, _with_a_look(scene))
    elif scene.aids.word_ready:
        scene = scene._replace(ready=_word_is_ready(_ready_words(context, scene), scene.game.lexicon))
    if session.dealt_on:  # A save of version 1 has no date and no level. Looking at it must not rewrite it.
        session.help.level = more_generous(session.help.level, scene.aids.level)
        session.note_words_shown(shown)
    return scene


def _with_a_look(scene: AnyScene) -> AnyScene:
    """A learner sees each round's hand before its first move."""
    words = () if scene.open_hand else scene.game.round_words(scene.view)
    if not words:
        return scene
    return scene._replace(round_words=words, layout=scene.game.layout(scene.view, open_hand=True))


def _with_words(context: Context, scene: AnyScene) -> tuple[AnyScene, list[str]]:
    """A learner's scene, and the words that it shows. Only the table and the page draw each spot's."""
    lexicon, found = scene.game.lexicon, context.findings.words
    ready = word_lines.ready_few(familiar_first(_ready_words(context, scene), lexicon), lexicon)
    choice = WordChoice(ready)
    if found and context.mode.on_screen:
        choice = word_lines.choose(context.analyst, scene.view, found)._replace(ready=ready)
    line = word_lines.ready_line(ready, lexicon) if ready.words else None
    return scene._replace(ready=line, choice=choice), choice.named


def _ready_words(context: Context, scene: AnyScene) -> tuple[str, ...]:
    """There are none to speak of once the scene says that the game is lost."""
    hint = scene.advice and scene.advice.hint
    if scene.lost or scene.dead or (hint and hint.win_chance == 0):
        return ()
    return context.analyst.ready_words(scene.view, context.coaching.suggest)


def _word_is_ready(words: Sequence[str], lexicon: Lexicon) -> Line | None:
    if not words:
        return None
    if all(is_rare(word, lexicon) for word in words):
        return Line("A rare word is ready.", tone="quiet")
    return Line("A word is ready.", tone="good")


def word_help(context: Context) -> WordHelp:
    """It is worked out once in each position."""
    findings = context.findings
    if findings.words is None:
        findings.words = context.analyst.word_help(
            context.session.view, context.coaching.suggest, context.budget
        )
    return findings.words


def _with_gauges(context: Context, scene: AnyScene) -> AnyScene:
    session, settings = context.session, context.state.settings
    hint, light = context.findings.hint, context.findings.light
    if settings.coach and hint:
        top = advice.top_rung(hint, scene.game)
        scene = scene._replace(advice=top)
        advice.note_given(session, top, hint)
    if settings.win_chance and hint and hint.win_chance is not None:
        scene = scene._replace(win_chance=advice.chance_of(hint))
        session.note_assistance("chance")
    if settings.winnable_light and light:
        scene = scene._replace(light=light)
        if session.cursor and light != "unknown":  # A verdict on the deal itself is not help.
            session.note_assistance("verdict")
    return scene._replace(awaits_aid=next_search(context) is not None)


def next_search(context: Context) -> Callable[[Context], object] | None:
    """The search for the quickest aid that is switched on and not yet known, if there is one."""
    current, settings, findings = context.current, context.state.settings, context.findings
    session = current.session
    if session.status != "playing" or session.asks or current.lesson or current.second_try:
        return None
    if context.state.aids.viable_words and findings.words is None:
        return word_help
    if (settings.coach or settings.win_chance) and findings.hint is None:
        return advice.coachs_hint
    if settings.winnable_light and session.all_known and findings.light is None:
        return _find_light
    return None


def _find_light(context: Context) -> None:
    def verdict(position: object) -> Verdict:
        solution = context.analyst.solve(position, context.within(LIGHT_SECONDS))
        context.budget.check()
        return solution.verdict

    session = context.session
    now = verdict(session.state)
    is_the_deal = session.state == session.states[0]
    dealt = now if now == "winnable" or is_the_deal else verdict(session.states[0])
    context.findings.light = _light(now, dealt)


def _light(now: Verdict, dealt: Verdict) -> Light:
    if dealt == "unwinnable":
        return "never winnable"
    if now != "unwinnable":
        return now
    return "no longer winnable" if dealt == "winnable" else "cannot be won"
