"""The pages of `--help`. They explain what a newcomer needs, and only name the rest."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from textwrap import fill
from typing import Any

from typer.core import TyperCommand, TyperGroup

from fourplay.midend.command import HELP, PLAYING, RECORDS, REFERENCE, TOPICS, listed_in

SHELL_ONLY = {
    PLAYING: ("web", "play", "companion"),
    HELP: ("demo", "plan"),
    RECORDS: ("export", "import"),
    REFERENCE: ("deck", "words"),
}
FIRST_COMMANDS = {
    "Play": ("web", "play", "resume", "companion"),
    "Play one step at a time": ("new", "move", "hint", "undo", "show"),
    "Rules and words": ("rules", "define", "words"),
}
EXAMPLES = {
    "": ("new --deal 1", "hint", "move left", "new baseball --difficulty easy", "words check my-list.txt"),
    "new": ("new", "new hot --daily", "new baseball --difficulty easy --level learner"),
    "move": ("move a1", "move quiz", "move 14, c2, tomb"),
    "hint": ("hint", "hint --clue", 'hint --field "JO,TR,ING," --tops "K,P,E,M"'),
}
READING = "Reading a word list"  # Only the tools for lists explain these options.
WIDTH = 79


def topics() -> dict[str, str]:
    """Each command of the shell, with the title of its topic."""
    shared = {name: command.topic for name, command in listed_in("shell").items()}
    return shared | {name: topic.title for topic, names in SHELL_ONLY.items() for name in names}


class ShellCommand(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_opening(self, ctx, formatter)
        _write_options(self, ctx, formatter)
        _write_examples(formatter, EXAMPLES.get(ctx.command_path.partition(" ")[2], ()))


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_opening(self, ctx, formatter)
        self.write_commands(ctx, formatter, "Commands", self.list_commands(ctx))
        _write_options(self, ctx, formatter)
        if self.name == "words":
            formatter.write("\nFor the words that the cards of your game can make:\n  fourplay hint\n")

    def write_commands(self, ctx: Any, formatter: Any, title: str, names: Iterable[str]) -> None:
        commands: dict[str, Any] = {name: self.get_command(ctx, name) for name in names}
        with formatter.section(title):
            formatter.write_dl([(name, each.help.split("\n\n")[0]) for name, each in commands.items()])


class Program(Group):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_opening(self, ctx, formatter)
        for title, names in FIRST_COMMANDS.items():
            self.write_commands(ctx, formatter, title, names)
        _write_examples(formatter, EXAMPLES[""])
        explained = {name for names in FIRST_COMMANDS.values() for name in names}
        others: dict[str, list[str]] = {topic.title: [] for topic in TOPICS}
        for name, topic in topics().items():
            if name not in explained:
                others[topic].append(name)
        with formatter.section("Other commands (add --help to any command to learn more)"):
            formatter.write_dl([(topic, ", ".join(names)) for topic, names in others.items()])
        _write_names(formatter, "Options", [_usage(option) for option in self.get_params(ctx)])


def _write_opening(command: Any, ctx: Any, formatter: Any) -> None:
    formatter.width = WIDTH
    command.format_usage(ctx, formatter)
    formatter.write_paragraph()
    formatter.write_text(command.help or "")


def _write_options(command: Any, ctx: Any, formatter: Any) -> None:
    """Each under the title that it gives as its `rich_help_panel`."""
    panels = defaultdict(list)
    for each in command.params:
        if each.help and not each.hidden:
            usual = "Options" if each.param_type_name == "option" else "Arguments"
            panels[each.rich_help_panel or usual].append(each)
    is_list_tool = ctx.command_path.split()[1:2] in (["words"], ["deck"])
    for title, parameters in panels.items():
        if title == READING and not is_list_tool:
            names = [each.opts[0] for each in parameters]
            _write_names(formatter, f"{title} (see fourplay words check --help)", names)
            continue
        with formatter.section(title):
            formatter.write_dl([(_usage(each), each.help) for each in parameters], col_max=20)


def _usage(parameter: Any) -> str:
    """As in "--deal N" and "--daily"."""
    if parameter.param_type_name == "argument":
        return str(parameter.metavar or parameter.name.upper())
    names = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {parameter.metavar or parameter.name.upper()}"


def _write_examples(formatter: Any, examples: Sequence[str]) -> None:
    if examples:
        with formatter.section("Examples"):
            formatter.write("".join(f"  fourplay {example}\n" for example in examples))


def _write_names(formatter: Any, title: str, names: Iterable[str]) -> None:
    with formatter.section(title):
        listed = fill(
            ", ".join(names), WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
        )
        formatter.write(f"{listed}\n")
