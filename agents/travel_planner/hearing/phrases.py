"""What a traveller is asking for. Orders are matched from the start, so "don't add it" is none."""

import re
from collections.abc import Callable

from agents.travel_planner.hearing.numbers import with_digits
from app import kit

_LEAD = (
    r"(?:(?:please|ok|okay|yes|yeah|sure|great|no|oh|um|uh|so|well|and|also|now|then|just"
    r"|actually|let'?s|(?:can|could|would|will) (?:you|we|i)|i(?: want|'?d like"
    r"| would like)(?: you)? to|i'?ll|go ahead and)\b[\s,.!]*)*"
)
_LIST = r"(?:my|our|the) (?:list|plan|trip|itinerary)"
_TAIL = (
    rf"(?: (?:to|on|onto|in|from|off|out of) {_LIST})?(?:,? (?:please|too|as well|thanks))*[\s.!?]*"
)
_SAVE = re.compile(
    rf"{_LEAD}(?:add|save|include|put|keep|grab|pick|choose|take(?! me| us))\b ?(.*?){_TAIL}", re.I
)
_REMOVE = re.compile(
    rf"{_LEAD}(?:(?:remove|delete|drop|skip|forget(?: about)?|scrap|ditch|get rid of|(?:take|cross"
    r"|leave) (?:out|off)|i (?:don'?t|do not) want(?: to (?:see|visit))?)\b ?(.*?)"
    rf"|take (.+?) (?:off|out)(?: of)?(?: {_LIST})?|(?:clear|empty) {_LIST}){_TAIL}",
    re.I,
)
_MOVE = re.compile(
    rf"{_LEAD}(?:move|put|shift|do|see|visit) (.+?) (?:to|on) (?:day (\d+)|the (\d+)th day"
    rf"|the (last) day){_TAIL}"
)
_ASKS = re.compile(
    r"(?:and |so )?(?:whats?|which|when|why|how|who|where|is|are|do (?:i|we|they)|does|will|should"
    r"|tell me)\b"
)
_NEXT_ORDER = re.compile(r"[,.;]? (?:and |then |and then )(?=make it|plan|build|we|it'?s)", re.I)


def _anywhere(pattern: str) -> Callable[[str], bool]:
    compiled = re.compile(rf"\b(?:{pattern})\b")
    return lambda text: bool(compiled.search(kit.plain_words(text)))


def _whole(pattern: str) -> Callable[[str], bool]:
    compiled = re.compile(rf"{_LEAD}(?:{pattern})(?: please| again| now| so far)*")
    return lambda text: bool(compiled.fullmatch(kit.plain_words(text)))


greets = _whole(
    r"hi|hello|hey|good (?:morning|afternoon|evening)|help|what can (?:you|i) (?:do|say)"
)
thanks = _whole(
    r"thanks?(?: you)?(?: (?:very|so) much| a lot)?|(?:good ?)?bye|thats (?:all|it)|im done"
)
asks_to_repeat = _whole(
    r"repeat(?: that| them)?|say (?:that|them)|what were they|pardon|continue|go on"
    r"|(?:go )?back to (?:my|the|our) trip"
)
starts_over = _whole(
    r"start (?:over|again|afresh)|(?:(?:start|plan) )?(?:a new|another|new) trip|reset"
)
forbids = _whole(
    r"(?:dont|do not|never) (?:add|save|remove|delete|drop|change|move|make|switch|start)\b.*"
)
asks_for_the_list = _anywhere(
    r"(?:whats|what is|what do (?:i|we) have) (?:\w+ )?[oi]n (?:my|our|the) list|what (?:have"
    r"|did) (?:i|we|you) (?:saved?|add(?:ed)?|got|picked|chosen)|(?:show|read|tell|see"
    r"|check)(?: \w+){0,2} (?:my|our|the) (?:list|saved \w+)|^my list|whats (?:saved|my list)"
    r"|list my \w+"
)
asks_for_the_plan = _anywhere(
    r"itinerary|day by day|schedule|(?:my|our|the|a) plan|plan (?:it|them|that"
    r"|(?:my|our|the) (?:days|trip))|(?:whats on|what about|doing on|show me) day \w+"
)
asks_for_details = _anywhere(
    r"(?:whats|what is|what was|what are) (?:my|our|the) (?:budget|dates)|(?:when|where) (?:am i"
    r"|are we) going|how (?:long is (?:my|our|the) trip|many (?:days|of us|people) (?:is|are))"
    r"|whos (?:going|coming)"
)
asks_for_a_file = _anywhere(r"print|export|download|calendar|ics")
asks_to_book = _anywhere(
    r"(?:book|reserve|buy|rent|find) (?:\w+ ){0,3}(?:flights?|hotels?|tickets?|rooms?|car)"
)
asks_what_changes = _anywhere(
    r"how (?:much (?!time)\w+|expensive)|prices?|costs?|fees?|fares?|visas?|passports?"
    r"|(?:opening|closing) (?:hours|times?)|(?:when|what time|is|are|does) (?:\w+ ){1,5}(?:open"
    r"|opens|close|closes|closed)|entry rules"
)
is_undecided = _anywhere(
    r"where (?:should|can|could|shall|to|do you)|(?:which|what|another|other|different"
    r"|a) countr(?:y|ies)|somewhere|anywhere|destinations?|(?:dont know|not sure|no idea"
    r"|cant decide) where|undecided|dont want to go|brainstorm"
)
wants_a_trip = _anywhere(r"trip|holiday|vacation|travel(?:l?ing)?|getaway|get away")
leaves_it_open = _anywhere(
    r"surprise me|you (?:choose|pick|decide)|anything|dont (?:know|mind)|not sure|no idea"
)
wants_ideas = _anywhere(
    r"suggest\w*|recommend\w*|ideas?|options|what else|(?:anything|something) else|^more"
    r"|(?:some|any|me|few) more(?! about)|others|none of (?:those|them|these)|attractions?|sights"
    r"|sightseeing|activities|experiences|(?:i|we) can (?:do|see)|try again|(?:things|places|what"
    r"|what is there|whats there|stuff) to (?:do|see|visit)|what (?:should|can|could) (?:i"
    r"|we) (?:do|see|visit)|whats? (?:is )?worth (?:seeing|doing|visiting|a visit)|must sees?"
    r"|highlights"
)
turns_to_a_place = _anywhere(
    r"^(?:and |so )?(?:what|how) about|instead|trip|plan|(?:go|going|switch) to|visit"
)
is_about_the_trip = _anywhere(
    r"(?<!is )(?<!are )there|trip|visas?|pack|locals?|(?:it|they) (?:open|close|cost)s?"
)
speaks_of_going = _anywhere(
    r"make it|change it|instead|budget|trip|holiday|go|going|leave|leaving|start(?:s|ing)?"
    r"|stay(?:ing)?|travel\w*|visit|see|we|us|with my|(?:i|also) (?:like|love|enjoy|prefer|have)"
    r"|interested|^from"
)
means_here = _anywhere(r"there|nearby|eat|stay|where (?:should|can|could) (?:i|we) (?:see|visit)")
objects = _anywhere(r"not|dont|no|hate|boring|been|seen|already")
is_no_attraction = _anywhere(
    r"^to go|calendar|budget|ideas|suggestions? for|^(?:some |a few )?more$|^it (?:cheap|short)"
)
is_an_order = _whole(r"(?:(?:play|report|quiz|move|set|turn|call|file)\b|there(?:s| is)\b).*")


def is_a_question(text: str) -> bool:
    return bool(_ASKS.match(kit.plain_words(text)))


def to_save(text: str) -> str | None:
    """What follows "add" or "save"."""
    found = _SAVE.fullmatch(_NEXT_ORDER.split(text)[0])
    return found[1] if found and to_remove(text) is None else None


def to_remove(text: str) -> str | None:
    if found := _REMOVE.fullmatch(_NEXT_ORDER.split(text.replace("\u2019", "'"))[0]):
        return found[found.lastindex] if found.lastindex else "all"
    return None


def to_move(text: str, last_day: int) -> tuple[str, int] | None:
    found = _MOVE.fullmatch(with_digits(text))
    return (found[1], last_day if found[4] else int(found[2] or found[3])) if found else None


def day_asked_about(text: str) -> int | None:
    found = re.search(r"\bday (\d{1,3})\b", with_digits(text))
    return int(found[1]) if found else None
