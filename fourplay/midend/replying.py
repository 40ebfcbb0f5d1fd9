"""Making the reply once a command has run: the scene, the news, and for a finished game what comes next."""

from msgspec.structs import replace

from fourplay.cards.deck import SUIT_QUESTIONS, SUITS_INSTRUCTION
from fourplay.catalog import game_named
from fourplay.errors import BadInput, Remedy
from fourplay.midend import aids, news
from fourplay.midend.command import COMMANDS, offer
from fourplay.midend.context import Context
from fourplay.midend.reply import Reply
from fourplay.midend.result import result_of
from fourplay.midend.scene import AnyScene, Teaching, bare_scene
from fourplay.midend.state import DeckAnswers
from fourplay.play import clock
from fourplay.play.lessons import Lesson, LessonStep
from fourplay.play.levels import LEVEL_AIDS
from fourplay.play.real_session import cards_question
from fourplay.play.session import AnySession
from fourplay.records import game_records, save_format, statistics
from fourplay.records.addresses import address_of
from fourplay.text import counted


def reply_to(context: Context, *, skips_aids: bool) -> Reply:
    """Save the game, and say all that the command has done."""
    state = context.state
    reply = Reply(replace(state.settings, **state.aids._asdict()))
    if state.current:
        reply = _with_the_game(context, reply._replace(skips_aids=skips_aids))
    actions = [name for name, command in COMMANDS.items() if command.is_ready(context)]
    return reply._replace(notes=context.notes, answers=context.answers, actions=actions)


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
    context.save()
    changed = state.scene_key != current.last_scene_key
    current.last_scene_key = state.scene_key
    reply = reply._replace(
        scene=scene._replace(assisted=current.session.help.assisted),
        changed=changed,
        position=current.position,
        address=address_of(save_format.saved(session)),
        deal_number=session.deal.number,
        refused=findings.refusal.word if findings.refusal else "",
        setback=setback,
        unsaved=state.file.loss,
    )
    if findings.choices:
        question, choices = session.game.choice_labels(session.state, findings.choices)
        reply = reply._replace(question=question, choices=choices)
    return reply if session.status == "playing" else _with_the_ending(context, reply)


def _scene(context: Context) -> AnyScene:
    session = context.current.on_table
    game, view = session.game, session.view
    scene = bare_scene(game, view, session.deal_name, session.cursor)._replace(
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
        return scene._replace(ending="You resigned." if session.resigned else game.ending(view))
    question = cards_question(game, session.asks) if session.asks else ""
    return scene._replace(question=question, lost=context.analyst.is_lost(view))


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
    # A puzzle that has run out of moves is only a failed try.
    daily = bool(session.deal.daily) and (session.is_settled or not session.game.is_puzzle)
    reply = reply._replace(result=result_of(session, to_share=daily), daily=daily, settled=session.is_settled)
    if not context.mode.interactive:
        return reply
    return reply._replace(next_steps=_next_steps(context, session), invitation=_invitation(session.game.name))


def _next_steps(context: Context, session: AnySession) -> list[Remedy]:
    steps = []
    if session.status != "won":
        steps += [offer("undo"), offer("restart")]
        if session.all_known:
            steps.append(offer("rescue"))
    elif session.game.sequel:
        onward = f"On to {game_named(session.game.sequel).title}"
        if news.sequel_warning(context):
            steps.append(Remedy(f"{onward}, reordered", "reorder"))
            onward += " as it lies"
        steps.append(Remedy(onward, session.game.sequel))
    if COMMANDS["review"].is_ready(context):
        steps.append(offer("review"))
    made_no_mistake = session.rating is not None and session.rating.accuracy in (1, None)
    if COMMANDS["retry"].is_ready(context) and not made_no_mistake:
        steps.append(offer("retry"))
    return [*steps, offer("new", session.game.name), offer("daily")]


def _invitation(game: str) -> str:
    """Where today's deal and the streak stand: a reason to come back."""
    try:
        streak = statistics.daily_streak(game)
    except BadInput:  # The statistics say what is wrong with them when they are asked for.
        return ""
    if game_records.was_tried(game, clock.today()):
        return f"Daily streak: {counted(streak, 'day')}. There is a new deal tomorrow."
    to_keep = f", to keep your streak of {counted(streak, 'day')}" if streak else ""
    return f"Today's daily deal waits{to_keep}."
