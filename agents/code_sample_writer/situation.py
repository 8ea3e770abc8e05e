"""What the stored sample adds to the reading of the next words."""

from agents.code_sample_writer.job import JOB
from agents.code_sample_writer.words import WORDS
from app import kit


async def situation(turn: kit.Turn) -> kit.Situation:
    """With a sample on the screen, most things that are said are about it."""
    job = await JOB.load(turn.caller)
    leaning = {"change_sample": 2.0} if job.methods else {"write_sample": 4, "change_sample": 0.3}
    asking = kit.Question(
        words=WORDS.reply(turn, "which_api"), tool="write_sample", wants="request"
    )
    return kit.Situation(asking if job.unplaced and not job.methods else None, leaning)
