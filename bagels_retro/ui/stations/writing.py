"""What stands written in the notebook, at this point of a match."""

from bagels_retro.engine.scoring import Clue
from bagels_retro.play.events import Role
from bagels_retro.play.match import Phase
from bagels_retro.play.tally import ROUNDS_EACH
from bagels_retro.session.match import MatchSession
from bagels_retro.text import Language
from bagels_retro.ui.machines.notebook.writing import Row, Writing

MOST_ROWS = 200  # that can be looked back over


def writing_for(session: MatchSession, say: Language) -> Writing:
    game, remark = session.game, session.game.remark
    skipped = max(0, len(game.history) - MOST_ROWS)
    return Writing(
        heading=say(f"mode.{session.mode.name}.name"),
        rows=_rows(session, skipped),
        first_number=skipped + 1,
        typed=session.typed if game.phase is Phase.GUESS else None,
        refusal=remark.say(say) if remark and remark.key.startswith("fault") else "",
        coloured=session.mode.pegs,
        slip=_slip(session, say),
        secret=game.secret if session.ended else "",
        marks_caption=say("match.marks"),
        marks=tuple(session.marks.items()),
        scores=_scores(session, say),
    )


def _rows(session: MatchSession, skipped: int) -> tuple[Row, ...]:
    game = session.game

    def row(guess: str, clue: Clue | None, right: Clue | None = None) -> Row:
        said, corrected = (game.words.say(one) if one else "" for one in (clue, right))
        return Row(guess, said, clue if session.mode.pegs else None, corrected)

    turns = enumerate(game.history[skipped:], skipped)
    rows = [row(*turn, game.corrections.get(at)) for at, turn in turns]
    if game.proposed:
        clue = session.clue
        rows.append(row(game.proposed, clue) if clue else Row(game.proposed, session.typed))
    return tuple(rows)


def _slip(session: MatchSession, say: Language) -> str:
    phase = session.game.phase
    written = {Phase.HIDE: "• " * len(session.typed), Phase.STUCK: " ".join(session.typed)}
    in_head = phase in (Phase.THINK, Phase.CLUE)
    return written.get(phase) or say(
        "match.in-your-head" if in_head else "match.slip-open" if session.ended else "match.slip"
    )


def _scores(session: MatchSession, say: Language) -> tuple[str, ...]:
    game = session.game
    means = {who: f"{mean:.2f}" for who, mean in game.tally.averages().items()}
    averages = (f"{say(f'player.{who}')}: {means.get(who, '–')}" for who in game.players)
    lines = (say("match.averages"), *averages)
    if game.role is not Role.MATCH:
        return lines
    number = min(game.tally.played + (0 if session.ended else 1), 2 * ROUNDS_EACH)
    return (say("match.round", number=number, total=2 * ROUNDS_EACH), *lines)
