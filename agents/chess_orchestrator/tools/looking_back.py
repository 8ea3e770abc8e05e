"""What a game was: its opening and its turning points. And the games before it."""

import asyncio

from agents.chess_orchestrator import archive, describing, recalling, saving, wording
from agents.chess_orchestrator.arguments import Count, Day, Outcome, Owner, Side, colours_of
from agents.chess_orchestrator.engine import EngineUnavailable
from agents.chess_orchestrator.game import Game, ending_on
from agents.chess_orchestrator.openings import opening_of
from agents.chess_orchestrator.review import review
from agents.chess_orchestrator.saving import game_of
from agents.chess_orchestrator.tools.opponent import ENGINE, answer, cause_of, reply
from agents.chess_orchestrator.wording import Speech
from app import kit

MOST_GAMES_RECITED = 5


@kit.tool
async def name_opening(turn: kit.Turn) -> kit.Result:
    """Say what this game's opening is called."""
    game, say = await game_of(turn)
    if not (opening := await asyncio.to_thread(opening_of, game)):
        return await answer(turn, game, say("named.unknown" if game.moves else "no_moves"))
    key = "named.left" if opening.is_left else "named.current"
    return await answer(turn, game, say(key, name=opening.name, number=opening.last_move))


@kit.tool
async def review_game(turn: kit.Turn, owner: Owner | None = None) -> kit.Result:
    """Say where this game went wrong, and what would have been better."""
    game, say = await game_of(turn)
    if not game.moves:
        return await answer(turn, game, say("review.no_moves"))
    if game.review:
        return await answer(turn, game, _told(say, game, owner))
    turn.memo[review_game] = owner
    return kit.say(say("review.wait"), then=finish_review)


@kit.tool
async def finish_review(turn: kit.Turn) -> kit.Result:
    """The slow part of `review_game`, while its first words are spoken."""
    game, say = await game_of(turn)
    try:
        game.review = await review(ENGINE, game)
    except EngineUnavailable as error:
        return kit.say(say("engine.ask_again", cause=cause_of(say, error)))
    return await answer(turn, game, _told(say, game, turn.memo.get(review_game)))


@kit.effect
async def play_on(
    turn: kit.Turn, number: Count | None = None, side: Side | None = None
) -> kit.Result:
    """Go on from where the game stopped, or from before a move. The game itself is kept."""
    game, say = await game_of(turn)
    if number is not None:
        usual = game.human_side if game.has_computer else "white"
        plies = game.ply_of(number, (side or usual) == "white")
        if not -1 <= plies < len(game.moves):
            return await reply(turn, game, say("no_such_move", number=number))
    elif end := ending_on(game.board()):
        return await reply(turn, game, say("played_out", ending=wording.ending(say, end)))
    elif game.declared:
        plies = len(game.moves)
    else:
        if game.clock:
            game.clock.is_paused = False
        running = say("clock.running") if game.clock else ""
        return await reply(turn, game, f"{running} {describing.recap(say, game)}")
    words = say("playing_on_untimed" if game.clock else "playing_on")
    game = await saving.replace(turn.caller, game, game.branch(max(plies, 0)))
    game.human_side = side or game.human_side
    return await reply(turn, game, f"{words} {describing.recap(say, game)}")


@kit.tool
async def list_games(turn: kit.Turn) -> kit.Result:
    """List the user's earlier games."""
    game, say = await game_of(turn)
    if not (entries := await archive.earlier_than(turn.caller, game)):
        return await answer(turn, game, say("earlier.none"))
    today = turn.caller.now().date()
    told = [
        say("earlier.numbered", number=number, game=recalling.entry(say, entry, today))
        for number, entry in enumerate(entries[:MOST_GAMES_RECITED], 1)
    ]
    words = [say("earlier.count", count=len(entries)), *told, say("earlier.how")]
    return await answer(turn, game, " ".join(words))


@kit.effect
async def reopen_game(
    turn: kit.Turn,
    number: Count | None = None,
    day: Day | None = None,
    outcome: Outcome | None = None,
) -> kit.Result:
    """Put an earlier game back on the board: the latest, or one by its number, day or outcome."""
    game, say = await game_of(turn)
    entries = await archive.earlier_than(turn.caller, game)
    fitting = [
        one
        for one in entries
        if day in (None, one.played_at.date()) and outcome in (None, *one.outcomes)
    ]
    entry = next(iter(fitting[(number or 1) - 1 :]), None)
    if not entry or not (earlier := await archive.find(turn.caller, entry.id)):
        words = say("earlier.no_such", count=len(entries)) if entries else say("earlier.none")
        return await reply(turn, game, words)
    game = await saving.reopen(turn.caller, game, earlier)
    words = say("earlier.opened", game=recalling.entry(say, entry, turn.caller.now().date()))
    return await reply(turn, game, f"{words} {describing.recap(say, game)}")


def _told(say: Speech, game: Game, owner: Owner | None) -> str:
    """Between two people "my" could be either, once the game is over."""
    is_anyones = not game.has_computer and owner in (None, "mine")
    return recalling.turning_points(
        say, game, colours_of(game, None if is_anyones else owner or "mine")
    )
