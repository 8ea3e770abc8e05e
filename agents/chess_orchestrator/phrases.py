"""What players say besides moves. Each pattern must match the whole utterance. Model-made."""

import re
from enum import Enum

from agents.chess_orchestrator.game import Setup, Side
from agents.chess_orchestrator.levels import LEVELS, LevelName, stepped
from app import kit

_OPENING = re.compile(
    r"^(?:(?:ok|okay|so|well|um|uh|oh|hey|now|then|please|just|(?:can|could|would|will) (?:you|we)"
    r"|id like(?: to)?|i would like(?: to)?|i (?:want|need)(?: to)?|i wanna|lets|let us"
    r"|tell me|remind me) )+"
)
_CLOSING = re.compile(r"(?: (?:please|now|thanks|thank you|for me|right now))+$")
_COMPUTER = r"(?:the )?(?:ai|a i|computer|engine|bot|machine)"
_GAME = r"(?: (?:the|this|my|our))?(?: chess)?(?: game| board| match)?"
_WHITE_OR_BLACK = r"(?:white|black)"


class Order(Enum):
    UNDO = (
        r"(?:undo|un do|and do|undue|takeback|take back|go back|revert|retract)"
        r"(?: (?:that|it|this|one|a|my|the))?(?: last| previous)?(?: move| one)?"
        r"|(?:can i )?take (?:that|it|(?:my|the|that)(?: last)? move) back|can i undo(?: that)?"
    )
    COMPUTER = (
        rf"(?:let )?{_COMPUTER}s? (?:move|moves|play|plays|turn|to move)|your (?:move|turn|go)"
        r"|you (?:move|play|go|start)(?: first)?|make (?:a|your) move"
    )
    HINT = (
        r"(?:(?:give me|can i (?:have|get)|may i have|get) )?(?:a |any |another |some )?"
        r"(?:[hplmt]ints?|hind|hent|clue|tip|advice|suggestions?)|suggest(?: a move| something)?"
        r"|what (?:move )?(?:should|do|would|can) (?:i|you) (?:play|do|move|suggest|recommend)"
        r"(?: here| next)?|(?:whats |what is )?(?:the |my |a )?(?:best|good) move(?: here)?"
    )
    ASSESS = (
        r"(?:whos|who is|whose|who) (?:winning|ahead|better|leading|losing)(?: here)?"
        r"|am i (?:winning|losing|ahead|behind|better)|how am i doing"
        r"|(?:whats |what is )?(?:the )?(?:score|evaluation|eval)|evaluate(?: the position)?"
    )
    DRAW = (
        r"(?:(?:i|white|black) )?(?:(?:offers?|\w+ for|proposes?|claims?|agree to|call it"
        r"|accept|take|do you want|like|how about|shall we(?: call it)?)(?: you)? )?"
        r"(?:a |the )?(?:draw|drawer)|offered (?:a )?draw"
    )
    RESIGN = (
        rf"(?:(?:i|ill|i will|{_WHITE_OR_BLACK}) )?(?:re ?signs?|resigned|give up|gives up"
        rf"|surrender|concede|forfeit){_GAME}"
    )
    FLIP = r"(?:flip|rotate|turn)(?: the)? board(?: around| round)?|flip(?: it)?"
    REPEAT = (
        r"repeat(?: that| it| yourself)?|(?:say (?:that |it )?|come )?again|pardon(?: me)?|what|huh"
        r"|sorry(?: what)?|what (?:did you say|was that)|i didnt (?:hear|catch)(?: that| you)?"
        r"|check|check ?mate"  # the end of a move that was played before they had said it
    )
    HELP = r"help(?: me)?|what can (?:i say|you do)|commands|hello|hi|hey"
    THANKS = r"thanks?(?: you)?(?: very much| a lot)?|good game|gg|(?:nice|good) move|well played"
    WAIT = (
        r"wait|stop|hold on|hang on|let me (?:think|see)|(?:one|a) (?:moment|second)|im thinking"
        r"|never ?mind|cancel(?: that)?|neither(?: one)?|none(?: of them)?|forget it"
    )


_ORDERS = {order: re.compile(order.value) for order in Order}
_LEVEL_WORDS: dict[str, LevelName] = {
    **{name: name for name in LEVELS},
    **{str(number): name for number, name in enumerate(LEVELS, 1)},
    **dict(zip("one two three four five".split(), LEVELS, strict=True)),
    "easiest": "beginner",
    "novice": "beginner",
    "normal": "medium",
    "intermediate": "medium",
    "difficult": "hard",
    "hardest": "expert",
    "strongest": "expert",
    "master": "expert",
}
_LEVEL = "|".join(_LEVEL_WORDS)
_NAMED_LEVEL = "|".join(word for word in _LEVEL_WORDS if word in LEVELS or len(word) > 5)
_SETS_LEVEL = re.compile(
    r"(?:(?:set|change|switch|make|play|go|be)(?: it| the)?(?: to| on| at)? )?"
    rf"(?:(?:level|difficulty)(?: to)? (?P<level>{_LEVEL})"
    rf"|(?P<named>{_NAMED_LEVEL})(?: level| mode| difficulty)?"
    r"|(?:a (?:bit|little) )?(?:(?P<up>harder|stronger)|(?P<down>easier|weaker)))"
)
_STARTS = re.compile(
    r"(?:(?:start|begin|play|set up) )?(?:a )?(?:new|knew|fresh|another)(?: chess)? game"
    rf"(?: of chess)?|reset{_GAME}"
    rf"|(?P<again>(?:restart|rematch){_GAME}|(?:start|play) (?:over|again))"
    r"|(?P<invites>(?:start|begin|play|(?:shall we|can i|do you want to) play)"
    r"(?: (?:a )?(?:chess )?game(?: of chess)?|(?: some)? chess)|chess)"
    rf"|(?:i |ill |let me |can i )?(?:play|be)(?= (?:as |with )?{_WHITE_OR_BLACK}| against)"
)
_TWO_PLAYERS = (
    r"human (?:vs|versus|v|against) human|(?:for )?(?:two|2) (?:players?|humans|people)"
    r"|(?:against|with) (?:a|my) friend"
)
_VERSUS_COMPUTER = rf"(?:human )?(?:vs|versus|v|against|with) (?:{_COMPUTER}|you|me)"
_SETUP_WORDS = re.compile(
    rf"\b(?:(?P<two>{_TWO_PLAYERS})|(?P<computer>{_VERSUS_COMPUTER})|(?P<side>{_WHITE_OR_BLACK})"
    rf"|level (?P<level>{_LEVEL})|(?P<named>{_NAMED_LEVEL})|as|with|and|at|on|the|i|ill|im|me|play"
    r"|playing|be|take|pieces|level|mode|difficulty)\b"
)
# Clients send these. A recogniser would have added a capital or a full stop.
_TYPED_NEW_GAME = re.compile(r"reset|new game(?: human vs (?:ai|human)(?: as (?:white|black))?)?")
_NEGATION = re.compile(r"\b(?:dont|not|never|wont|cant|cannot|shouldnt|wouldnt|didnt|avoid)\b")
_ASKS = re.compile(
    r"(?:(?:ok|okay|so|well|and|but|hmm) )*(?:what|whats|why|how|when|where|which|who|whos|whose"
    r"|should|shall|is|are|was|does|did|do (?:you|i)|(?:can|could|may|would|will) (?!you\b)\w+|if"
    r"|tell|explain|describe|teach|maybe|perhaps|suppose|imagine"
    r"|i (?:think(?! ill)|wonder|might))\b"
)
_LEAD_IN = re.compile(
    r"^\W*(?:(?:ok|okay|so|well|please)\W+)*(?:(?P<request>(?:can|could|would|will) you)"
    r"|i(?: want| would like|.d like|.m going| am going) to|my move is"
    r"|(?:i think )?(?:i.?ll|i will|let.?s) (?:go with|go for|try|play|do))\b",
    re.IGNORECASE,
)


def core(text: str) -> str:
    """The plain words, without the politeness around them."""
    return _CLOSING.sub("", _OPENING.sub("", kit.plain_words(text)))


def order_in(text: str) -> Order | None:
    words = (core(text), kit.plain_words(text))
    return next((one for one, form in _ORDERS.items() if any(map(form.fullmatch, words))), None)


def side_in(text: str) -> Side | None:
    words = kit.plain_words(text).split()
    return "white" if "white" in words else "black" if "black" in words else None


def level_in(text: str, now: LevelName) -> LevelName | None:
    if not (match := _SETS_LEVEL.fullmatch(core(text))):
        return None
    word = match["level"] or match["named"]
    return _LEVEL_WORDS[word] if word else stepped(now, 1 if match["up"] else -1)


def setup_in(text: str, now: Setup) -> Setup | None:
    """The new game that is asked for."""
    words = core(text)
    start = _STARTS.match(words)
    rest = words[start.end() :] if start else words
    if _SETUP_WORDS.sub("", rest).strip() or not (start or re.fullmatch(_TWO_PLAYERS, words)):
        return None
    usual = now if start and start["again"] else Setup()
    setup = Setup(mode=usual.mode, human_side=side_in(rest) or usual.human_side, level=now.level)
    for part in _SETUP_WORDS.finditer(rest):
        if part["two"] or part["computer"]:
            setup.mode = "human_vs_human" if part["two"] else "human_vs_ai"
        if word := part["level"] or part["named"]:
            setup.level = _LEVEL_WORDS[word]
    return setup


def only_invites(text: str) -> bool:
    """Such as "let's play chess", which fits a game under way as well as a new one."""
    start = _STARTS.fullmatch(re.sub(r" with (?:me|you)$", "", core(text)))
    return bool(start and start["invites"])


def is_typed_new_game(text: str) -> bool:
    return bool(_TYPED_NEW_GAME.fullmatch(text))


def negates(text: str) -> bool:
    return bool(_NEGATION.search(kit.plain_words(text)))


def wonders(text: str) -> bool:
    return bool(_ASKS.match(kit.plain_words(text)))


def as_order(text: str) -> str:
    """Without its lead-in. For all its question mark, "can you castle?" is an order."""
    lead_in = _LEAD_IN.match(text)
    rest = text[lead_in.end() :].strip() if lead_in else text
    return rest.rstrip("?") if lead_in and lead_in["request"] else rest
