"""Chooses who answers a turn, by meaning and with no model call. The examples are model-made."""

from collections.abc import Sequence

from app import kit

# Cosines between an utterance and a specialist's nearest topic.
CLEAR = 0.55
UNMISTAKABLE = 0.72
BOTH_FIT, TOO_CLOSE = 0.45, 0.03
_SHORT_ANSWER_WORDS = 3
_BACK_CHOICES, _BACK_LIKENESS = 3, 0.36

# An utterance nearer to one of these than to any topic belongs to no specialist.
_SMALL_TALK = (
    "Hello, how are you?",
    "Who are you and what can you do?",
    "Thank you, goodbye",
    "Tell me a joke",
    "What is the capital of that country?",
    "Explain how something works",
    "Why does that happen in nature?",
    "What is the weather like? Will it rain?",
    "What time is it?",
    "Play some music, and turn the volume up",
    "Turn the lights on in my room",
    "How do I fix this at home by myself?",
    "How much water should I drink?",
    "Give me directions. How is the traffic on the way?",
    "My car needs a service and new tyres",
    "Where is the nearest shop or park?",
    "What is the status of my order, flight or application?",
    "Report my bank card as lost or stolen",
    "Remind me to do the chores",
    "My phone or computer is not working",
    "How do I look after my dog?",
    "What is in the news?",
    "Wash, park or start my car",
    "Clean the house, and do the laundry",
    "How do I repair my roof, wall or sink?",
    "An appliance in my kitchen is making a noise",
    "Find a good local business, and its address",
    "What are the rules here? Is that allowed?",
    "I want to buy a video game or a gadget",
    "Who is playing tonight, and what is the score?",
    "When is that band or film coming to town?",
    "How long should that be? How much does it cost?",
    "Sign me up for a class",
    "Tell me about that famous person",
    "What is the population, history or size of that place?",
    "Give me the latest on science and technology",
    "How do I grow plants in my garden?",
    "I need advice about money or the law",
    "Help me with a sum",
    "Give me facts about that subject",
    "Move my money, or check my budget",
    "Make a note or a shopping list",
    "What language do they speak there?",
    "When is that event or festival?",
)


class Router:
    def __init__(self, specialists: Sequence[kit.Specialist]) -> None:
        self.specialists = {specialist.name: specialist for specialist in specialists}
        topics: dict[str | None, Sequence[str]] = {None: _SMALL_TALK}
        for one in specialists:
            described = (*one.profile.examples, one.description or one.profile.title)
            topics[one.name] = one.profile.topics or described
        self._topics = kit.Examples(topics)

    async def choose(self, turn: kit.Turn, last: str | None) -> list[str]:
        """Nobody, one specialist, or two that fit alike.

        A clear request wins; otherwise whoever answered `last` may keep an open exchange.
        """
        profile = self.specialists[last].profile if last in self.specialists else None
        if (
            last
            and profile
            and (turn.replaces or (profile.insists and await profile.insists(turn)))
        ):
            return [last]
        (nearest, likeness), *others = await self._topics.rank(turn.text)
        # "Bangalore" or "undo" resembles many topics, but is most likely an answer.
        is_short = len(turn.text.split()) <= _SHORT_ANSWER_WORDS
        is_clear = nearest and likeness >= (UNMISTAKABLE if is_short else CLEAR)
        if last and profile and profile.claims and not is_clear and await profile.claims(turn):
            return [last]
        if nearest is None or likeness < self.specialists[nearest].profile.least_likeness:
            return []
        rival, its_likeness = others[0]
        if rival and its_likeness >= max(BOTH_FIT, likeness - TOO_CLOSE) and nearest != last:
            return [last] if rival == last else [nearest, rival]
        return [nearest]

    async def meant_by(self, what: str, visited: Sequence[str]) -> str | None:
        """Which of those "my trip" or "the game" stands for."""
        ranked = await self._topics.rank(f"Go back to my {what}")
        fitting = (name for name, likeness in ranked[:_BACK_CHOICES] if likeness >= _BACK_LIKENESS)
        named = (
            one for one in visited if what in f"{one} {self.specialists[one].profile.title}".lower()
        )
        return next((name for name in (*named, *fitting) if name in visited), None)
