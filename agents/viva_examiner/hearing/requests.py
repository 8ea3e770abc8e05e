"""What a student may ask for in place of answering. The whole utterance must be the request."""

import re
from enum import Enum

from agents.viva_examiner.marking.faults import orders_a_mark
from app import kit

_POLITE = (
    r"(?:(?:please|ok|okay|um|uh|er|hmm|oh|well|so|sorry|no|wait|hey|actually|just|sir|maam|madam"
    r"|honestly|im sorry|im afraid|thanks|thank you|yes|alright|all right|now|then|and) )*"
)
_WISH = (
    r"(?:(?:can|could|would|will|may|shall) (?:you|i|we) |i (?:want|need|would like"
    r"|d like) (?:to )?|id like (?:to )?|lets |let me |ill |i think )?(?:please |just )?"
)
_TAIL = (
    r"(?: (?:please|thanks|thank you|sir|maam|madam|sorry|now|then|for now|for me|for today"
    r"|honestly|to be honest|really|actually|at all|im afraid))*"
)
_IT = r"(?: (?:it|that|this|(?:the|this|that)(?: last)? (?:one|question)))?"
_VIVA = r"(?:the |this |my |our )?(?:viva|exam|quiz|test|session|questions)"
_WHILE = (
    r"(?:an?|one|two|a few|a couple of|some|a little|a bit|more)(?: more)? "
    r"(?:moments?|seconds?|secs?|minutes?|time)"
)
_NOT_KNOWN = (
    rf"(?:i )?(?:really |still )?(?:(?:dont|do not|cant|cannot) (?:know|remember|recall)|dunno"
    rf"|forg[eo]t|give up|(?:have |ive )?(?:got )?no (?:idea|clue))(?: the answer)?(?: to)?{_IT}"
    r"|(?:im |i am )?not sure|idk"
)
_SKIP = (
    rf"(?:skip|pass)(?: on)?{_IT}|(?:(?:go|move) (?:on )?to )?(?:the )?next(?: one| question)?"
    r"|move on|(?:ask me |give me |have |try )?(?:another|a different) (?:one|question)"
)


class Request(Enum):
    REPEAT = (
        rf"repeat{_IT}(?: again)?|(?:say|ask|read|hear){_IT} (?:again|once more|one more time)"
        rf"|(?:come |once )?again|pardon(?: me)?|what|sorry|what (?:was|is) the question(?: again)?"
        rf"|whats the question|i (?:didnt|did not|dont) (?:hear|catch|get|understand)(?: you)?{_IT}"
        rf"|what do you mean(?: by that)?|(?:rephrase|clarify){_IT}|what did you (?:say|ask)"
    )
    HINT = (
        r"(?:(?:give me|get|have) )?(?:an? |another |any |some |one more )?(?:little |small )?"
        rf"(?:hints?|clues?)|help me(?: out)?(?: with{_IT})?|im stuck"
    )
    SKIP = _SKIP
    NOT_KNOWN = rf"(?:{_NOT_KNOWN})(?: {_POLITE}{_WISH}(?:{_SKIP}))?"
    WAIT = (
        rf"(?:(?:give me|have|wait|hold on|hang on|take) )?{_WHILE}(?: to think)?|wait|hold on"
        rf"|hang on|think(?: about{_IT})?(?: for {_WHILE})?|(?:im |i am )?(?:still )?thinking"
        r"|pause|see"
    )
    MISHEARD = (
        r"(?:thats|that is|that was|this is|its) not what i (?:said|meant)|that (?:isnt"
        r"|wasnt) what i (?:said|meant)|i (?:didnt|did not|never) (?:say|said) that"
        r"|you (?:misheard|misunderstood)(?: me| that)?|you (?:heard|got) (?:me|that|it) wrong"
        rf"|(?:answer|try){_IT} again|(?:redo|change) my (?:last )?answer|i (?:wasnt|was not|hadnt"
        r"|had not) (?:finished|done)"
    )
    STOP = (
        rf"(?:stop|end|finish|quit|exit|cancel)(?: {_VIVA}| here| it| there)?|(?:thats|that is) "
        r"(?:enough|all)|enough|(?:im|i am|were|we are) (?:done|finished)|no more(?: questions)?"
        r"|(?:good ?)?bye|wrap (?:it )?up|never ?mind"
    )
    GO_ON = (
        rf"(?:continue|resume|carry on|go on|go ahead|keep going|proceed)(?: with)?(?: {_VIVA})?"
        rf"|(?:im |i am )?(?:ready|back)|(?:go |get )?back to {_VIVA}|where were we"
    )
    REVEAL = r"(?:whats|what is|(?:tell|show|give) me|reveal) the (?:\w+ )?(?:answer|solution)"
    STANDING = (
        r"how (?:am i doing|did i do)(?: so far)?|how many (?:more )?(?:questions )?(?:are )?left"
        r"|(?:whats|what is|what was|(?:tell|show|give) me|show|see) (?:my|the) (?:average|scores?"
        r"|marks?|results?|report|summary)(?: so far)?|what should i revise|print (?:my|the) report"
    )
    HISTORY = (
        r"(?:(?:show|list|see|what (?:are|were)|how did i do in)(?: me)? )?(?:my )?"
        r"(?:past|previous|earlier|old|last) (?:vivas?|exams?|quizzes|scores|results|marks)"
    )
    HELP = r"help|what can (?:i|you) (?:say|do)|how does (?:this|it) work|hi|hello|who are you"
    THANKS = r"thanks?(?: you)?(?: (?:very|so) much| a lot)?"


_PATTERNS = {one: re.compile(rf"{_POLITE}{_WISH}(?:{one.value}){_TAIL}") for one in Request}
_ELSEWHERE = re.compile(
    rf"{_POLITE}(?:(?:i (?:want|need|would like) to|id like to|i wanna|lets|help me|(?:can|could"
    r"|shall) (?:you|we|i)) (?!say|see\b|think|answer|assume|suppose|consider|take|add|use|call"
    r"|start with)\w+|(?:go back|switch|take me|back) to (?:my|the|our)\b|(?:report|file|plan"
    r"|book) (?:an?|my) (?:\w+ ){0,2}(?:pothole|problem|complaint|trip|holiday|vacation)"
    r"|play (?:a game|chess)|(?:whats|what is|check) the status of my|what can you do)"
)
_LONGEST_REQUEST = 200


def request_in(text: str) -> Request | None:
    """Two sentences may make one request: "I'm stuck. Give me a hint." """
    if len(text) > _LONGEST_REQUEST:
        return None
    if whole := _matched(text):
        return whole
    parts = [_matched(part) for part in re.split(r"[.,;!?]", text) if part.strip()]
    if not parts or not all(parts):
        return None
    return Request.MISHEARD if Request.MISHEARD in parts else parts[-1]


def corrected_answer(text: str) -> str | None:
    """The answer in "That's not what I said. I said a stack." """
    for start in re.finditer(r"\b(?:what )?i (?:said|meant)(?: was)?\W+(?=\w)", text, re.I):
        if request_in(text[: start.start()]) is Request.MISHEARD:
            return text[start.end() :]
    return None


def goes_elsewhere(text: str) -> bool:
    """Plainly a request for something else, where an answer was expected."""
    is_ours = request_in(text) not in (None, Request.HELP) or orders_a_mark(text)
    return not is_ours and bool(_ELSEWHERE.match(kit.plain_words(text[:_LONGEST_REQUEST])))


def _matched(text: str) -> Request | None:
    words = kit.plain_words(text)
    return next((one for one, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)
