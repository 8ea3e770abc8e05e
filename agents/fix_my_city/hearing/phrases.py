"""The fixed things that residents say, as patterns over lower-case words."""

import re

from app import kit

REPORT = r"(?:complaints?|reports?|tickets?|requests?|case|grievance)"
IT = rf"(?:it|this|that|(?:the|my|this|that) (?:\w+ )?{REPORT}|the whole thing|everything)"
_FILLERS = r"(?:(?:please|ok|okay|oh|um|uh|well|so|actually|just|hi|hello|hey|no|and|sorry) )*"
I_WANT = (
    r"(?:i (?:want|would like|need|wish) to |id like to |(?:can|could) (?:i|you) |lets |help me )"
)
_DIFFERENT = r"(?:its|thats|(?:it|mine|this|that) is) (?:(?:a )?different|not the same)(?: \w+)?"

FILE_IT = (
    rf"(?:you can |just |i want to )?(?:file|submit|send|register|lodge|report|save)"
    rf"(?: (?:a|my) (?:new|separate|own) (?:one|{REPORT})| mine| my own| {IT})?"
    r"(?: any ?ways?| separately)?"
)
DO_NOT_FILE = rf"(?:dont|do not) (?:file|submit|send)(?: {IT})?(?: yet)?"


class Phrase:
    """Matches when it accounts for the whole utterance, so "don't cancel" cancels nothing."""

    def __init__(self, pattern: str) -> None:
        self._pattern = re.compile(rf"{_FILLERS}(?:{pattern})(?: please| thanks| thank you)*")

    def __call__(self, text: str) -> bool:
        return bool(self._pattern.fullmatch(kit.plain_words(text)))


cancels = Phrase(
    rf"{I_WANT}?(?:(?:cancel|discard|scrap|drop|delete|forget(?: about)?|never ?mind)"
    rf"(?: {IT})? ?)+"
    r"|start (?:over|again)|i (?:have )?changed my mind"
    r"|i (?:dont|do not) want to (?:file|report|complain)(?: about)?(?: it| this| anything)?"
    r"(?: any ?more)?"
)
# "No" turns down the offer to join another report here, not the filing.
files_anyway = Phrase(
    rf"(?:thanks |thank you |yes )?(?:{_DIFFERENT} )?"
    rf"(?=.*\b(?:any ?ways?|separate|separately|new|mine|own)\b){I_WANT}?{FILE_IT}"
)
is_different = Phrase(_DIFFERENT)
adds_a_voice = Phrase(
    rf"(?:(?:yes|yeah|sure|please|just) )*{I_WANT}?"
    r"(?:(?:add|at|and|ad|had) (?:my (?:voice|vote|name|support)|me|mine|it)|join|support|upvote)"
    rf"(?: to| too)?(?: {IT}| that one| the (?:existing|other) \w+)?"
    r"(?: instead)?|me too|(?:yes )?(?:its|thats|it is) the same(?: \w+)?"
)
offers_a_contact = Phrase(
    rf"{I_WANT}?(?:add|give|leave|include)(?: you)? (?:my|a|an) (?:contact|phone|mobile|e ?mail"
    r"|number)(?: number| address| details)?"
)
withdraws_the_contact = Phrase(
    r"(?:remove|delete|drop|forget|leave out|dont (?:use|include|keep)) (?:my|the) "
    r"(?:contact|phone|mobile|e ?mail|number)(?: number| address| details)?"
)
offers_an_attachment = Phrase(
    rf"(?:{I_WANT}|how (?:do|can) i )?(?:add|attach|upload|send|share|use|i have)(?: you)? "
    r"(?:a|an|my|the) (?:current )?(?:photo(?:graph)?|picture|image|location)"
    r"(?: (?:of|to) it| too)?"
)
asks_who_sees_it = Phrase(
    r"who (?:can|will) (?:see|read) .*"
    r"|(?:is|will|are) (?:it|this|my) .*\b(?:public|private|anonymous)"
)
doubts_the_type = Phrase(
    rf"{I_WANT}?(?:(?:change|fix|correct) )?(?:the |wrong )?(?:type|category)"
    r"(?: is (?:wrong|incorrect|not right))?"
)
asks_what_is_needed = Phrase(
    r"what(?: else| more| details| information| info| all)* (?:do|would|will) (?:you|i) "
    r"(?:still )?(?:need|want|require|have to)(?: \w+){0,6}|what(?:s| is) (?:still )?(?:missing"
    r"|needed|left|required|next)|what (?:should|do) i (?:say|tell you|do)(?: now| next)?"
    r"|how (?:does (?:this|it) work|do i (?:report|file|make|complain)(?: \w+){0,3})"
)
does_not_know = Phrase(
    r"(?:(?:im |i am |i )?(?:really )?(?:(?:dont|do not|cant|cannot) (?:really )?"
    r"(?:know|remember|recall|say)|not sure|(?:have )?no (?:idea|clue)|forgot|dunno|unknown|unsure)"
    r"|skip|pass|(?:it )?doesnt matter)"
    r"(?: (?:about|of|the|that|it|exact|exactly|what|which|when|time|day|date|or|and|was|sorry))*"
)
asks_to_repeat = Phrase(
    r"(?:(?:can|could) you )?(?:repeat|say|read)(?: that| it| the question| the report)?(?: again"
    r"| back)?"
    r"|pardon(?: me)?|what|sorry|come again|what did you say|continue|carry on|where were we"
    r"|(?:go )?back to (?:my|the) (?:report|complaint)"
)
wants_to_report = Phrase(
    rf"(?:{I_WANT}?(?:(?:report|file|make|lodge|register|raise|submit|start|log) )?|i have )"
    rf"(?:(?:a|an|another|one more|new|city|civic) )*(?:{REPORT}|problem|issue|something"
    rf"(?: else)?|complain)"
    r"(?: (?:with|to|in) (?:the|my) (?:city|council|area|street))?"
)
greets = Phrase(
    r"(?:hi|hello|hey|namaste|good (?:morning|afternoon|evening))(?: there)?|help|what can you do"
)
thanks = Phrase(
    r"(?:great |perfect )?(?:thanks?(?: you)?(?: (?:very|so) much| a lot)?|(?:good)?bye"
    r"|thats all)(?: (?:good)?bye)?"
)
asks_for_status = Phrase(
    rf"(?!.*\b(?:dont|do not|never)\b)(?:.*\b(?:status|updates?|progress|news|track|check|follow up"
    rf"|happen(?:ed|ing)|where is|wheres|how is|hows)\b.*\b(?:(?:my|our|the|that) "
    rf"(?:\w+ ){{0,2}}{REPORT}"
    rf"|(?:{REPORT}|reference|number|id) .*|i (?:reported|filed))(?: \w+){{0,8}}"
    rf"|.*\b{REPORT}s? (?:status|number|id|reference)(?: \w+){{0,10}}"
    r"|(?:whats |what is |check |tell me |any )?(?:the |its )?(?:status|updates?|news)(?: (?:of"
    r"|for|on) .*)?"
    r"|(?:whats|what (?:is|was)|repeat|tell me|say|read) (?:my|the|that) reference(?: number)?"
    r"(?: again)?"
    rf"|did {IT} (?:go through|get (?:filed|fixed|sent|saved|through)|work)"
    rf"|(?:did|have) you (?:file|submit|send|sent|save|register)(?:d|ed|ted)? {IT}"
    rf"|(?:is|was|has) (?:{IT}|(?:my|the) \w+)(?: been)? (?:filed|fixed|resolved|registered"
    rf"|submitted|saved|repaired)(?: yet| now)?)"
)  # fmt: skip
denies_a_problem = Phrase(
    r"(?:i (?:dont|do not) (?:want|need|wish) to|dont|do not|never) (?:report|file|complain).*"
    r"|there(?:s| is| are) no (?:pot ?holes?|problems?|issues?|noise)\b.*"
)
# Said over a read-back, these may only mean "go on". "Yes, please" never does.
only_acknowledges = Phrase(
    r"(?!.*\bplease\b)(?:(?:yes|yeah|yep|yup|ya|ok|okay|right|all ?right|sure|haan|good|fine) ?)+"
)
hesitates = Phrase(r"(?:(?:yes|yeah|but|wait|hold on|hang on|a (?:moment|second|minute)) ?)+")
_question = Phrase(
    r"(?:what|whats|who|how|why|where|which|when|tell me|explain|is (?:it|there)|are (?:you|there)"
    r"|do you|does|did|will|can|could|should)\b.*"
)
_request = Phrase(
    r"(?:(?:can|could|will|would) (?:you|someone|somebody|the \w+) (?:please )?"
    r"(?:fix|repair|clear|clean|remove|send|collect|look|do something)|.*\b(?:report|complain))\b.*"
)


def only_asks(text: str) -> bool:
    """True when every sentence asks for information, and none asks for something to be done."""
    sentences = kit.sentences_in(text.strip(" ,")) or [""]
    return all(_question(sentence) and not _request(sentence) for sentence in sentences)
