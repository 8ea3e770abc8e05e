"""The types of the examiner's arguments."""

from typing import Annotated

from agents.viva_examiner.kinds import answers, syllabus
from app import kit

DECKS = "decks"

Level = Annotated[str, syllabus.Level()]
Subject = Annotated[str, syllabus.Subject()]
Topics = Annotated[list[str], syllabus.Topics()]
Count = Annotated[int, syllabus.Count()]
Upload = Annotated[bool, syllabus.Upload()]
Answer = Annotated[str, answers.Answer()]
Restated = Annotated[str, answers.Restated()]
Deck = Annotated[str, kit.Listed(DECKS, samples=("anatomy", "French verbs", "contract law"))]
