"""Pairs of words that exclude each other. The list is model-made."""

from agents.viva_examiner.marking.terms import words

# Semicolons part the pairs; the words on one side of the slash are alike.
_PAIRS = """
increase rise grow raise gain more higher high greater larger large bigger big maximum most highest
 largest up / decrease fall drop shrink reduce lower low lose less fewer smaller small minimum least
 lowest smallest down;
first beginning start front head earliest oldest / last end back rear tail latest newest;
before earlier precede / after later follow; top above upper over / bottom below beneath under;
left / right; inside internal inner within / outside external outer; input / output;
fast faster quick quicker quickly rapid speeds accelerate / slow slower slowly slows decelerate;
long longer longest / short shorter shortest; hot hotter warm warmer heats / cold colder cool;
same equal identical similar / different unequal differ distinct; always / never rarely;
positive / negative; true / false; odd / even; public / private; local / global;
static fixed constant / dynamic variable resizable;
unlimited infinite many multiple / limited single;
add insert push enqueue / remove delete pop dequeue; create allocate build / destroy deallocate;
absorb take / release emit expel produce; attract pull / repel; expand / contract;
allow permit enable promote / prevent forbid block inhibit disable; accept / reject; open / closed;
strong stronger strengthen / weak weaker weaken; heavy heavier denser / lighter; hard / soft easy;
acid acidic / alkaline basic alkali; oxidation oxidised oxidized / reduction; solid / liquid gas;
endothermic / exothermic; anode / cathode; artery arteries / vein veins; dominant / recessive;
mitosis / meiosis; melt melts / freeze freezes; evaporate evaporation / condense condensation;
concave / convex; series / parallel; scalar / vector; kinetic / potential; conductor / insulator;
direct directly / inverse inversely; toward towards / away; north / south; east / west;
ascending / descending; horizontal / vertical; clockwise / anticlockwise counterclockwise;
supply / demand; import / export; surplus profit / deficit loss; inflation / deflation;
asset / liability; buy / sell; cheap cheaper / expensive costly; win won victory / defeat;
permanent persistent / temporary volatile; automatic automatically / manually explicitly;
parent / child; lifo / fifo; compile / runtime; encrypt / decrypt; send sender / receive receiver;
keep kept retain preserved / lost discard erased;
success succeed / fail failure; present presence / absent absence; include / exclude;
better best improve / worse worst worsen; wet / dry; thick / thin; wide / narrow; active / passive
"""
_NEGATING_PREFIXES = ("un", "in", "im", "ir", "il", "non", "dis", "a", "an", "anti")
_SHORTEST_ROOT = 5


def _forms(word: str) -> list[str]:
    """Stems would make "lower" and "low" one, but also "header" and "head"."""
    root = word.removesuffix("e")
    return [word, f"{word}s", f"{word}es", f"{root}ed", f"{root}ing", f"{word}ly", f"{word}ally"]


_SIDES = {
    form: (pair, side)
    for pair, line in enumerate(_PAIRS.split(";"))
    for side, alike in enumerate(line.split("/"))
    for word in words(alike)
    for form in _forms(word)
}


def are_alike(one: str, other: str) -> bool:
    return one == other or (one in _SIDES and _SIDES[one] == _SIDES.get(other))


def are_opposite(one: str, other: str) -> bool:
    if one in _SIDES and other in _SIDES:
        return _SIDES[one][0] == _SIDES[other][0] and _SIDES[one] != _SIDES[other]
    short, long = sorted((one, other), key=len)
    is_prefixed = long.endswith(short) and long.removesuffix(short) in _NEGATING_PREFIXES
    return is_prefixed and len(short) >= _SHORTEST_ROOT
