"""Every command, each declared once, in the file of its subject. `fourplay.midend.command` says how.

>>> from fourplay.midend.midend import Midend
>>> from fourplay.midend.state import Mode
>>> midend = Midend(mode=Mode(saving=False))
>>> midend.run(dealing.new(number=1)).scene.layout["1"]
('B',)
>>> print(midend.run(typed_lines.move("14, c2, tomb")).notes[0])
Took TOMB.
"""

# Importing a file declares its commands. `uploads` is slow to import, and only the page needs it.
from fourplay.commands import (
    dealing,
    first_screen,
    going_back,
    hints,
    history,
    lessons,
    moving,
    real_cards,
    reference,
    retry,
    review,
    settings,
    solver,
    statistics,
    typed_lines,
)
from fourplay.midend.command import put_first

put_first(moving, hints, real_cards, going_back, solver, review, retry, dealing, history, statistics)
