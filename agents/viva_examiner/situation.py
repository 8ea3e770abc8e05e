"""What the stored viva adds to the reading of a student's next words."""

from agents.viva_examiner import arguments, wording
from agents.viva_examiner.decks import shelf
from agents.viva_examiner.kinds import answers
from agents.viva_examiner.marking import marks
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.viva import Question, Viva
from agents.viva_examiner.words import WORDS
from app import kit

_THINKING_PAUSE_MS = 1800
_LONGEST_VOCABULARY = 200
_OF_A_QUESTION = ("give_hint", "give_up", "skip_question", "kept_hidden", "cannot_explain")
_OF_A_DECK = ("list_decks", "rename_deck", "delete_deck", "deck_page")
_VERDICTS = ("was_right", "was_partly_right", "was_wrong")
_NAMED_BY = {
    "hint": "give_hint",
    "skip": "skip_question",
    "not_knowing": "give_up",
    "new_topic": "set_up",
}


async def situation(turn: kit.Turn) -> kit.Situation:
    viva = await VIVA.load(turn.caller)
    said = await kit.reading(
        turn.text, lambda: WORDS.utterance(turn.text, turn.caller.language.code)
    )
    words, leaning = wording.prompt(turn, viva), _leaning(viva, said)
    acts = {"undo": "answer_again"} if viva.answers else {}
    if viva.stage in ("setting_up", "running"):
        acts |= dict.fromkeys(("cancel", "done"), "end_viva")
    if viva.stage == "running":
        acts |= dict.fromkeys(("yes", "back", "repeat"), "ask_next")
        acts["unknown"] = "give_up"
        if said.covered("skip"):
            acts |= dict.fromkeys(("unknown", "no"), "skip_question")
    elif viva.stage == "setting_up":
        acts |= {"unknown": "leave_open", "yes": "set_up", "back": "set_up"}
    lists = {arguments.DECKS: await _deck_names(turn, said)}
    asking = None
    if viva.awaits_verdict:
        asking = kit.Question(words=words, tool="was_right")
        acts |= {"no": "was_wrong", "unknown": "ask_next"}
        del acts["repeat"], acts["back"]
    elif viva.question and viva.latest and answers.restated_at(said):
        asking = kit.Question(words=words, tool="answer_again", wants="answer")
    elif viva.question:
        asking = kit.Question(words=words, tool="mark_answer", wants="answer")
        lists[answers.PAPER] = {viva.question.text: [viva.question.reference]}
    elif viva.stage in ("idle", "setting_up"):
        asking = kit.Question(words=words, tool="set_up", wants="topics")
    return kit.Situation(asking, leaning, lists, acts)


async def listening(caller: kit.Caller) -> kit.Listening:
    viva, code = await VIVA.load(caller), caller.language.code
    if not (question := viva.question):
        return kit.Listening(WORDS.reply(caller, "vocabulary"), pause_ms=800)
    # Never the reference answer: the recogniser would put it in the student's mouth.
    return kit.Listening(
        question.text[:_LONGEST_VOCABULARY],
        pause_ms=_THINKING_PAUSE_MS,
        is_complete=lambda text: answers.says_only(WORDS.utterance(text, code), "hint"),
        foresee=lambda text: marks.foresee(
            question.text, question.reference, viva.so_far_and(text), code
        ),
    )


async def resume(turn: kit.Turn) -> str | None:
    viva = await VIVA.load(turn.caller)
    is_unfinished = viva.stage == "running" or (viva.stage == "setting_up" and viva.missing)
    return WORDS.reply(turn, "back", next=wording.prompt(turn, viva)) if is_unfinished else None


async def _deck_names(turn: kit.Turn, said: kit.Utterance) -> dict[str, list[str]]:
    """A deck's name alone is a topic to be asked about."""
    decks = await shelf.of(turn.caller.person) if said.covered("deck", "tidying") else []
    return {one.name: [one.name] for one in decks}


def _has_a_word_of_the_answer(said: kit.Utterance, question: Question) -> bool:
    reference, asked = (
        kit.Utterance(one, said.lexicon) for one in (question.reference, question.text)
    )
    telling = {key for at, key in enumerate(reference.keys) if at not in reference.idle}
    return not telling.difference(asked.keys).isdisjoint(said.keys)


def _leaning(viva: Viva, said: kit.Utterance) -> dict[str, float]:
    leaning: dict[str, float] = {}
    if viva.stage != "running":
        leaning |= dict.fromkeys((*_OF_A_QUESTION, "ask_next", "set_length"), 0.1) | {"set_up": 3}
    if viva.stage != "setting_up":
        leaning["leave_open"] = 0
    if not said.covered("deck", "tidying"):
        leaning |= dict.fromkeys(_OF_A_DECK, 0.1)
    elif said.covered("deck") and said.covered("tidying"):
        leaning |= dict.fromkeys(_OF_A_DECK, 10)
    if not viva.unmarked:
        leaning["mark_it_anyway"] = 0
    if viva.awaits_verdict:
        leaning |= dict.fromkeys(_VERDICTS, 3)
    elif not (viva.answers or viva.withdrawn):
        leaning |= dict.fromkeys((*_VERDICTS, "teach"), 0.1)
    if viva.question:
        is_spoken_to = answers.is_addressed(said) or answers.is_personal(said)
        leaning["none"] = 0.1 if is_spoken_to or answers.sounds_like_a_command(said) else 3
        if _has_a_word_of_the_answer(said, viva.question):
            leaning |= {"none": 3, "remark": 0}
        named = (tool for word, tool in _NAMED_BY.items() if said.covered(word))
        leaning |= dict.fromkeys(named, 4) if is_spoken_to else {}
    if viva.answers or viva.withdrawn:
        leaning["answer_again"] = 30 if answers.restated_at(said) else 1
    return leaning
