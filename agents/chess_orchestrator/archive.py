"""Each person's games, from all their conversations."""

import hashlib
import uuid
from datetime import datetime
from typing import Any

import chess
import sqlalchemy as sa

from agents.chess_orchestrator.arguments import Outcome
from agents.chess_orchestrator.game import Ending, Game, Setup
from app import kit

MOST_GAMES = 500

games = sa.Table(
    "chess_games",
    kit.metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("person", sa.String(160), nullable=False),
    sa.Column("conversation_id", sa.String(160), nullable=False),
    sa.Column("played_at", kit.Moment, nullable=False),
    sa.Column("fingerprint", sa.String(32), nullable=False),
    sa.Column("summary", sa.JSON, nullable=False),
    sa.Column("game", sa.JSON, nullable=False),
    sa.Index("ix_chess_games_person_played_at", "person", "played_at"),
    sa.Index("ix_chess_games_conversation_id", "conversation_id"),
)


class Summary(Setup):
    """What a list shows, so that no game has to be replayed for it."""

    move_count: int
    ending: Ending | None
    players: list[str]


class Entry(Summary):
    id: str
    played_at: datetime

    @property
    def is_between_people(self) -> bool:
        return bool(self.players) or self.mode != "human_vs_ai"

    @property
    def outcomes(self) -> list[Outcome]:
        """For the user. Between people, either side could have been theirs."""
        if not self.ending or not self.ending.winner:
            return ["drawn" if self.ending else "unfinished"]
        if self.is_between_people:
            return ["won", "lost"]
        return ["won" if self.ending.winner == self.human_side else "lost"]


async def keep(caller: kit.Caller, game: Game) -> None:
    """Brings its entry up to date. If another conversation has played on in it, both are kept."""
    is_set_up = game.start_fen != chess.STARTING_FEN or game.tags
    if not (game.id or is_set_up or game.before_users_move()):
        return
    content = game.model_dump_json(exclude={"id", "fingerprint", "previous", "question", "hint"})
    last, game.fingerprint = game.fingerprint, hashlib.sha256(content.encode()).hexdigest()[:32]
    if last == game.fingerprint:
        return
    row: dict[str, Any] = {
        "conversation_id": caller.conversation,
        "fingerprint": game.fingerprint,
        "summary": _summary(game).model_dump(mode="json"),
        "game": game.model_dump(mode="json", exclude={"id", "previous", "question", "hint"}),
    }
    same = games.update().filter_by(id=game.id, person=caller.person, fingerprint=last)
    if not await kit.execute(same.values(row)):
        game.id = uuid.uuid4().hex
        new = {"id": game.id, "person": caller.person, "played_at": caller.now()}
        await kit.execute(games.insert().values(row | new))
        beyond = _latest_first(caller, games.c.id).offset(MOST_GAMES)
        await kit.execute(games.delete().where(games.c.id.in_(beyond)))


async def earlier_than(caller: kit.Caller, current: Game) -> list[Entry]:
    """All but the one on the board, latest first."""
    listed = _latest_first(caller, games.c.id, games.c.played_at, games.c.summary)
    return [
        Entry(id=row.id, played_at=row.played_at.astimezone(caller.timezone), **row.summary)
        for row in await kit.query(listed.where(games.c.id != current.id))
    ]


async def find(caller: kit.Caller, game_id: str) -> Game | None:
    rows = await kit.query(sa.select(games.c.game).filter_by(id=game_id, person=caller.person))
    return Game(id=game_id, **rows[0].game) if rows else None


async def move_to_account(old_person: str, new_person: str) -> None:
    await kit.execute(games.update().filter_by(person=old_person).values(person=new_person))


async def delete_with_conversation(caller: kit.Caller) -> None:
    await kit.execute(games.delete().filter_by(conversation_id=caller.conversation))


async def forget(person: str) -> None:
    await kit.execute(games.delete().filter_by(person=person))


def _latest_first(caller: kit.Caller, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    own = sa.select(*columns).where(games.c.person == caller.person)
    return own.order_by(games.c.played_at.desc())


def _summary(game: Game) -> Summary:
    return Summary(
        **game.model_dump(include={*Setup.model_fields}),
        move_count=(len(game.moves) + 1) // 2,
        ending=game.ending(),
        players=game.players,
    )
