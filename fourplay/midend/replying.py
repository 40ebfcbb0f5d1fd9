"""Making the reply once a command has run: the scene, the news, and for a finished game what comes next."""

from itertools import chain

from msgspec.structs import replace

from fourplay.cards.deck import SUIT_QUESTIONS, SUITS_INSTRUCTION
from fourplay.catalog import game_named
from fourplay.errors import BadInput, Remedy
from fourplay.midend import aids, news
from fourplay.midend.assisting import LABEL_FOR_LATER, assisting, labelled, tell_if_newly_assisted
from fourplay.midend.command import COMMANDS, offer
from fourplay.midend.context import Context
from fourplay.midend.lost_try import lost_try
from fourplay.midend.reply import Reply
from fourplay.midend.result import Result, failed_try, result_of, solutions_of
from fourplay.midend.scene import AnyScene, Teaching, bare_scene
from fourplay.midend.state import DeckAnswers
from fourplay.play import clock
from fourplay.play.lessons import Lesson, LessonStep
from fourplay.play.levels import LEVEL_AIDS
from fourplay.play.real_session import cards_question
from fourplay.play.session import AnySession
from fourplay.records import save_format, statistics
from fourplay.records.addresses import address_of, public_address
from fourplay.records.statistics import DayMark
from fourplay.text import counted

MOST_STEPS = 4


def reply_to(context: Context, *, skips_aids: bool) -> Reply:
    """Save the game, and say all that the command has done."""
    state = context.state
    reply = Reply(replace(state.settings, **state.aids._asdict()))
    if state.current:
        reply = _with_the_game(context, reply._replace(skips_aids=skips_aids))
    actions = [name for name, command in COMMANDS.items() if command.is_ready(context)]
    reply = reply._replace(notes=context.notes, answers=context.answers, actions=actions)
    return _with_assistance_announced(context, reply) if reply.scene and context.mode.interactive else reply


def _with_assistance_announced(context: Context, reply: Reply) -> Reply:
    names, scene = assisting(context), reply.scene
    if scene and scene.advice and scene.advice.offer:
        (next_rung,) = labelled([scene.advice.offer], names)
        scene = scene._replace(advice=scene.advice._replace(offer=next_rung))
    return reply._replace(
        scene=scene,
        assisting=[name for name in names if name in reply.actions],
        notes=[note._replace(remedies=labelled(note.remedies, names)) for note in reply.notes],
        answers=[replace(answer, offers=labelled(answer.offers, names)) for answer in reply.answers],
        next_steps=labelled(reply.next_steps, names),
    )


def _with_the_game(context: Context, reply: Reply) -> Reply:
    state, current = context.state, context.current
    session, findings = current.on_table, context.findings
    setback = news.tell_of_new_moves(context)
    scene = _scene(context)
    if current.lesson:
        scene = _lesson_scene(scene, current.lesson)
    elif current.second_try:
        scene = scene._replace(deal=f"move {session.cursor + 1} again", second_try=True)
        scene = aids.with_unseen_cards(scene)
    elif context.mode.interactive and session.status == "playing" and not (session.asks or reply.skips_aids):
        scene = aids.with_aids(context, scene)
    tell_if_newly_assisted(context)
    if session.game.is_puzzle:
        _note_what_a_puzzle_shows(context)
    context.save()
    current.was_assisted = current.session.all_help.assisted
    changed = state.scene_key != current.last_scene_key
    current.last_scene_key = state.scene_key
    saved = save_format.saved(session)
    reply = reply._replace(
        scene=scene._replace(assisted=current.session.help.assisted),
        changed=changed,
        position=current.position,
        address=address_of(saved),
        deal_address=public_address(saved, session.game),
        deal_number=session.deal.number,
        refused=findings.refusal.word if findings.refusal else "",
        setback=setback,
        lost_try=lost_try(session),
        unsaved=state.file.loss,
    )
    if findings.choices:
        question, choices = session.game.choice_labels(session.state, findings.choices)
        reply = reply._replace(question=question, choices=choices)
    return reply if session.status == "playing" else _with_the_ending(context, reply)


def _note_what_a_puzzle_shows(context: Context) -> None:
    """A try that has failed, and the solutions that its result lists."""
    session = context.session
    failed = failed_try(session)
    if failed:
        session.open_help.note_failed_tries(failed)
    shows_result = context.mode.interactive or any(isinstance(each, Result) for each in context.answers)
    if session.is_settled and shows_result:
        session.note_help("word", chain(*solutions_of(session)))
        session.note_assistance("solutions")


def _scene(context: Context) -> AnyScene:
    session = context.current.on_table
    game, view = session.game, session.view
    scene = bare_scene(game, view, _heading(context, session), session.cursor)._replace(
        layout=game.layout(view, open_hand=session.options.open_hand),
        moves=tuple(game.offered_moves(session.state)) if session.moves else (),
        real=session.deal.real,
        open_hand=session.options.open_hand,
        may_type_words=aids.may_type_words(context),
        for_baseball=session.options.for_baseball,
        asks=tuple(session.asks),
        aids=context.state.aids,
    )
    if context.current.deck_answers:
        return _deck_scene(scene, context.current.deck_answers)
    if session.status != "playing":
        return scene._replace(ending=_resignation(session) if session.resigned else game.ending(view))
    question = cards_question(game, session.asks) if session.asks else ""
    return scene._replace(question=question, lost=context.analyst.is_lost(view))


def _heading(context: Context, session: AnySession) -> str:
    """It names the standard list too, for a player whose usual list is another."""
    game, is_usual = session.game, context.state.settings.word_list == "standard"
    if game.uses_words and game.lexicon.name == "standard" and not is_usual:
        return f"{session.deal_name}, standard list"
    return session.deal_name


def _deck_scene(scene: AnyScene, so_far: DeckAnswers) -> AnyScene:
    question = f"What are the letters of your {SUIT_QUESTIONS[len(so_far.suits)]}?"
    scene = scene._replace(asks=("deck",), question=question, moves=())
    if so_far.suits:
        return scene
    return scene._replace(
        question=f"Hints need to know your deck, and it is kept for next time. {SUITS_INSTRUCTION} "
        f"Or type `same` if your deck is the same as ours, or `skip` to let the hints guess. {question}",
        answers=(("same", "The same as ours"), ("skip", "Skip")),
    )


def _resignation(session: AnySession) -> str:
    reached = session.game.result(session.state)
    return f"You reached {session.game.results[reached]}, and resigned." if reached else "You resigned."


def _lesson_scene(scene: AnyScene, lesson: Lesson) -> AnyScene:
    """The scene with its step, as a new player sees it whatever the settings are."""
    done, ahead = lesson.steps[: scene.played], lesson.steps[scene.played :]
    step = ahead[0] if ahead else LessonStep("", lesson.farewell)
    teaching = Teaching(
        title=f"Learn {lesson.rules.title}",
        teaches=lesson.teaches,
        text=step.text,
        move=scene.game.parse(step.move) if ahead else None,
        shorthand=step.shorthand,
        steps_done=len([each for each in done if each.text]),
        steps=len([each for each in lesson.steps if each.text]),
    )
    return aids.with_unseen_cards(scene._replace(lesson=teaching, aids=LEVEL_AIDS["player"]))


def _with_the_ending(context: Context, reply: Reply) -> Reply:
    session = context.current.on_table
    daily = bool(session.deal.daily) and session.is_finished
    reply = reply._replace(result=result_of(session, to_share=daily), daily=daily, settled=session.is_settled)
    if not (context.mode.interactive and session.is_finished):  # A failed try has its own ways back.
        return reply
    try:
        today = statistics.days_played(session.game.name, clock.today(), clock.today()).get(clock.today())
        mark = today.mark if today else None
        invitation = _invitation(mark, statistics.daily_streak(session.game.name))
    except BadInput:  # The statistics say what is wrong with them when they are asked for.
        mark, invitation = None, ""
    steps = _after_a_win(context, mark) if session.status == "won" else _after_a_loss(context, mark)
    return reply._replace(next_steps=steps, invitation=invitation)


def _after_a_win(context: Context, today: DayMark | None) -> list[Remedy]:
    game, steps = context.session.game, []
    if game.sequel:
        onward = f"On to {game_named(game.sequel).title}"
        if news.sequel_warning(context):
            steps.append(Remedy(f"{onward}, reordered", "reorder"))
            onward += " as it lies"
        steps.append(Remedy(onward, game.sequel))
    if today != "won":
        steps.append(offer("daily", game.name))
    steps.append(offer("new", game.name))
    if COMMANDS["review"].is_ready(context):
        steps.append(_step(context, "review"))
    return steps[:MOST_STEPS]


def _after_a_loss(context: Context, today: DayMark | None) -> list[Remedy]:
    """A way to look back, and a way on."""
    session = context.session
    looking_back = ["review", "undo"] if session.resigned else ["rescue", "undo"]
    if not (session.resigned or session.game.undo_assists):
        looking_back = ["undo"]
    steps = [_step(context, name) for name in looking_back if COMMANDS[name].is_ready(context)][:1]
    is_still_to_win = session.deal.day == clock.today() and today != "won"
    return [*steps, offer("again") if is_still_to_win else offer("new", session.game.name)]


def _step(context: Context, name: str) -> Remedy:
    """A review cannot change a finished game, but it is help to its cards."""
    step = offer(name)
    if name != "review" or context.session.all_help.assisted or context.mode.on_screen:
        return step
    return step._replace(advice=f"{step.advice} {LABEL_FOR_LATER}")


def _invitation(today: DayMark | None, streak: int) -> str:
    """Where today's deal and the streak stand: a reason to come back."""
    if today == "won":
        return f"Daily streak: {counted(streak, 'day')}. There is a new deal tomorrow."
    if not (today or streak):
        return "You have not played today's daily deal yet."
    to_keep = f", to keep your streak of {counted(streak, 'day')}" if streak else ""
    return f"You can still win today's deal{to_keep}."
