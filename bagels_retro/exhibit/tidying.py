"""What an exhibit lets go of once its visitor has left, so that a month weighs what a day does."""

from bagels_retro.solver.candidates import outcomes
from bagels_retro.solver.codes import codes_of
from bagels_retro.solver.symmetry import distinct_guesses, tidy_guesses
from bagels_retro.study.deduce import facts_from
from bagels_retro.study.evidence import replays_of
from bagels_retro.study.proof import exceptions, kept_by
from bagels_retro.ui.graphics.fonts import close_fonts
from bagels_retro.ui.host.memory import release_memory
from bagels_retro.ui.machines.machine import forget_panes

# These are kept for each set of rules, and one game of six digits leaves megabytes in them.
TABLES = (codes_of, outcomes, tidy_guesses, distinct_guesses, exceptions, kept_by, facts_from)


def tidy_up() -> None:
    """The gallery's pictures stay, since the next visitor needs them at once."""
    for table in TABLES:
        table.cache_clear()
    replays_of.cache_clear()
    forget_panes()
    close_fonts()
    release_memory()
