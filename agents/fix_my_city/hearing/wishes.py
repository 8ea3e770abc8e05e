"""What a resident wants done with a report that is already filed."""

import re
from dataclasses import dataclass

from agents.fix_my_city.hearing.phrases import I_WANT, IT, REPORT, Phrase
from app import kit

_DONE = r"(?:resolved|closed|fixed|done|complete|completed|solved|finished|in progress|urgent)"
_ASKS_TO_COMMENT = re.compile(
    r"(?:(?:please|ok|okay|hi|hello|also|and|yes|so|just)\W+)*"
    r"(?:i(?: want| need| would like|['\u2019]d like) to |(?:can|could) (?:i|you) (?:please )?)?"
    r"(?:(?:add|leave|put|post|make|write) (?:(?:an?|another|one more|this|the|following|new) )*"
    rf"(?:comment|note|update|remark)s?\b|comment\b|add(?: something)?(?= to (?:my|the) .*{REPORT})"
    rf"|update(?= my (?:\w+ )?{REPORT}|:)|add(?= that )"
    r"|tell (?:them|the (?:city|council|staff))\b)",
    re.IGNORECASE,
)
_NAMES_A_REPORT = re.compile(r" (?:to|on|for|about|under|my)\b", re.IGNORECASE)
_BEFORE_THE_WORDS = re.compile(
    rf"[:\"\u201c]|[,.;?!](?! ?\d)| - |\b(?:saying|to say|that says)(?: that)?\b"
    rf"|\bthat\b(?! (?:one|{REPORT})\b|$)|(?<=\d{{4}}) (?=[a-z])",
    re.IGNORECASE,
)
_ORDERS_A_REOPENING = re.compile(
    rf"\bre ?open(?: please| thanks| again)*$"
    rf"|\bre ?open (?:it|this|that|my|\d+|(?:\w+ ){{0,4}}(?:{REPORT}|one|reference|issue))\b"
    rf"|\bopen {IT} (?:up )?again\b|\bwant {IT} re ?opened\b"
)
_HOLDS_BACK = re.compile(
    r"\b(?:dont|do not|never|no need to|not|shouldnt)(?: \w+){0,3} (?:re ?)?open"
    r"|^(?:how|what|why|when|should|who|if|did)\b"
)
_NOT_FIXED = re.compile(
    r"\b(?:not|isnt|wasnt|hasnt|havent|didnt|never|nobody|nothing)(?: \w+){0,3} "
    r"(?:fix|fixed|resolved|repaired|solved|done)\b|\b(?:is|its|are|came|come) back\b"
    r"|\bstill (?:there|here|broken|out|not|dark|leaking|a problem|the same)\b|\bbroken again\b"
)
_SETS_A_STATUS = re.compile(
    rf"\b(?:mark|set|change|update|flag|move|switch)\b.{{0,120}}\b(?:as|to|status|it|{REPORT}|\d+) "
    rf"{_DONE}\b"
)
_closes = Phrase(
    rf"(?:.* )?{I_WANT}?(?:close|withdraw) (?:\w+ ){{0,3}}{REPORT}\b.*"
    rf"|{I_WANT}?(?:close|resolve|withdraw) (?:{IT}|(?:{REPORT} )?(?:number )?\d.*)(?: now)?"
    rf"|{I_WANT}?(?:delete|cancel|remove) (?:my )?(?:{REPORT} )?(?:number )?\d{{4}}.*"
    rf"|.*\b(?:close|resolve) (?:{REPORT} )?(?:number )?\d{{4}} ?\d{{4}}"
    r"|.*\b(?:fixed|resolved)\b.* close it(?: now)?"
)
_only_reopens = Phrase(rf"{I_WANT}?re ?open(?: {IT}| {REPORT}| number| \d+)*")

asks_for_a_list = Phrase(
    rf"{I_WANT}?(?:(?:list|show|read|tell|give|see|hear|what are|which are)"
    r"(?: me| out)?(?: about)? )?"
    rf"(?:a list of |all (?:of )?)?(?:my|our) (?:\w+ )?(?:complaints|reports|tickets|requests)"
    rf"|(?:what|which|how many)(?: \w+)? (?:have|did|do) i (?:report|file|submit|made|have)\w*"
    r"(?: so far| before| open)?|do i have any (?:\w+ )?(?:complaints|reports)"
    r"|(?:list|show)(?: me)?(?: all)?(?: the)? (?:complaints|reports)(?: that)?(?: i \w+(?: \w+)?)?"
)
asks_to_find = Phrase(
    rf"{I_WANT}?(?:find|look up|search for|show me|pull up|what about|how about|tell me about"
    rf"|what happened (?:to|with|about)) .*\b(?:{REPORT}|one|i (?:reported|filed|complained))\b.*"
    r"|has anything (?:happened|changed|been done)(?: yet)?"
    r"|what(?:s| is) the reference (?:for|of) .*"
    r"|the one (?:about|on|in|at|near) .*"
    r"|(?:is|was|has|have|are) (?:the|my|that) .*\b(?:fixed|resolved|repaired|cleared)"
    r"(?: yet| now)?"
)
offers_a_reference = Phrase(
    rf"i have (?:a|the|my) reference(?: number)?"
    rf"|{I_WANT}?(?:check|track|look up)(?: on)? an? {REPORT}"
)
asks_how = Phrase(r"how (?:do|can) i (?:re ?open|comment|add a comment|close|track|check)\b.*")


@dataclass(frozen=True)
class Comment:
    about: str
    """The words that say which report is meant."""
    words: str


def asked_comment(text: str) -> Comment | None:
    if not (opening := _ASKS_TO_COMMENT.match(text)):
        return None
    rest = text[opening.end() :]
    about = ""
    if _NAMES_A_REPORT.match(rest):
        cut = _BEFORE_THE_WORDS.search(rest)
        about, rest = (rest[: cut.start()], rest[cut.start() :]) if cut else (rest, "")
    words = re.sub(r"(?i)^[\s:,.;?!-]*(?:(?:saying|to say|that says) )?(?:that )?", "", rest)
    words = words.strip(' "\u201c\u201d')
    return Comment(about, "" if kit.plain_words(words) in ("", "please") else words)


def hints_at_a_comment(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:comment|note|add|update|remark|tell|mention|message)", text))


def orders_a_reopening(text: str) -> bool:
    clauses = [kit.plain_words(clause) for clause in re.split(r"[,.;!?]\s|\bso\b", text)]
    return any(_ORDERS_A_REOPENING.search(one) and not _HOLDS_BACK.search(one) for one in clauses)


def gives_a_reason(text: str) -> bool:
    """Whether there is more to it than "reopen my report", and so something for staff to read."""
    return not _only_reopens(text)


def says_not_fixed(text: str) -> bool:
    words = kit.plain_words(text)
    return bool(_NOT_FIXED.search(words)) and not re.search(r"\bre ?open", words)


def sets_a_status(text: str) -> bool:
    return bool(_SETS_A_STATUS.search(kit.plain_words(text))) or _closes(text)
