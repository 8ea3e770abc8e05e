"""Chooses who answers a turn, by meaning and with no model call. The examples are model-made."""

from collections.abc import Sequence

from app import kit

# Cosines between an utterance and a specialist's nearest topic.
LIKELY = 0.36
CLEAR = 0.55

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
)


class Router:
    def __init__(self, specialists: Sequence[kit.Specialist]) -> None:
        self.specialists = {specialist.name: specialist for specialist in specialists}
        topics: dict[str | None, Sequence[str]] = {None: _SMALL_TALK}
        for one in specialists:
            described = (*one.profile.examples, one.description or one.profile.title)
            topics[one.name] = one.profile.topics or described
        self._topics = kit.Examples(topics)

    async def choose(self, turn: kit.Turn, last: str | None) -> str | None:
        """A clear request wins; otherwise whoever answered `last` may keep an open exchange."""
        if turn.replaces and last in self.specialists:
            return last
        nearest, likeness = (await self._topics.rank(turn.text))[0]
        if nearest and likeness >= CLEAR:
            return nearest
        if last in self.specialists:
            claims = self.specialists[last].profile.claims
            if claims and await claims(turn):
                return last
        return nearest if likeness >= LIKELY else None
