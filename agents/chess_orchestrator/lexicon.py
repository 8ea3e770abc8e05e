"""The words of a move, and what a recogniser writes in their place. The lists are model-made.

Each word stands for symbols, which `grammar.py` reads:

    KQRBNP pieces    a-h files    1-8 ranks    k q  the king's or queen's side
    >  to            <  from      @  on        x  takes       w  with
    O  castle        =  promote   *  en passant
    ^  forward       |  squares   !  in front of
"""

# How much doubt a reading of a word brings with it.
SAME_SOUND, NEAR, FAR, SKIPPED = 0, 1, 2, 3

_SAME_SOUND = {
    "K": "king k",
    "Q": "queen q",
    "R": "rook rooks r tower castle",
    "B": "bishop bishops",
    "N": "knight knights night nights nite n horse",
    "P": "pawn pawns porn p",
    "k": "kings kingside short",
    "q": "queens queenside long",
    "a": "a ay eh alpha alfa",
    "b": "b be bee bea bravo",
    "c": "c see sea cee si charlie charley",
    "d": "d dee delta",
    "e": "e ee echo",
    "f": "f ef eff foxtrot",
    "g": "g gee golf",
    "h": "h aitch haitch hotel",
    "1": "1 one won once",
    "2": "2 two ii twice double",
    "3": "3 three iii",
    "4": "4 four for fore iv",
    "5": "5 five",
    "6": "6 six vi",
    "7": "7 seven vii",
    "8": "8 eight ate viii",
    ">": "to too two 2 ii onto into",
    "<": "from",
    "@": "on at in",
    "x": "x takes take taking took captures capture capturing recapture recaptures eats kills",
    "w": "with using",
    "O": "castle castles castling castled",
    "=": "promote promotes promoting promoted promotion underpromote equals equal becomes make get",
    "=Q": "queening",
    "*": "ep enpassant",
    "^": "forward forwards ahead up push pushes advance advances",
    "|": "square squares step steps space spaces place places",
    "!": "front",
    "b4": "before",
    "Re": "rookie",
    "Qe": "queenie",
    "Ne": "nightie nighty",
    "": "the my his her your their it that of and then now so ok okay alright well um uh er please "
    "i ill id will would like want wanna lets let us me just move moves moving play plays go goes "
    "going get put bring develop retreat back over file rank square place piece white black "
    "whites blacks check checkmate mate thanks thank you",
}
_NEAR = {
    "K": "kings kin keen",
    "Q": "queens quinn quin clean cream green win wean",
    "R": "rock rocks rok ruck brook brooke rick route root look book rogue work",
    "B": "b",
    "N": "9 nine nice knife might light right nate",
    "P": "pond ponds pon paul palm point prawn born porno corn upon phone fawn pan pong",
    "a": "8 eight hey hay i may is the",
    "b": "v bi",
    "c": "z she seat",
    "d": "t v the di de",
    "e": "he me is it eat v ye the",
    "f": "if of off s have fox",
    "g": "j ji gi go gulf",
    "h": "8 eight age each edge ache",
    "2": "to too",
    "3": "free tree",
    "4": "far or fall",
    "5": "fife fight fine v",
    "6": "sex sicks sick",
    ">": "do through till",
    "<": "for",
    "x": "tax text tex tanks ticks stakes cakes makes",
    ">e": "t 2",  # the e is swallowed by the "to" before it
    "d5": "defy",
    "Ne": "90 ninety",
    "": "a mother",  # "move the"
}
# Two words that are read as one.
PHRASES = {
    ("king", "side"): "k",
    ("kings", "side"): "k",
    ("queen", "side"): "q",
    ("queens", "side"): "q",
    ("short", "side"): "k",
    ("long", "side"): "q",
    ("en", "passant"): "*",
    ("on", "passant"): "*",
    ("in", "passing"): "*",
    ("in", "front"): "!",
    ("ahead", "of"): "!",
    ("by", "one"): "1",
    ("by", "two"): "2",
}
# Long enough to be known by their sound, however they are spelled.
SOUNDED = (
    "king queen rook bishop knight pawn takes captures castle castles kingside queenside promote "
    "alpha bravo charlie delta echo foxtrot golf hotel enpassant"
).split()

# Letters that are taken for one another.
RHYMES = ("bcdeg", "aeh", "fh")


def _by_word() -> dict[str, dict[str, int]]:
    readings: dict[str, dict[str, int]] = {}
    for doubt, table in ((SAME_SOUND, _SAME_SOUND), (NEAR, _NEAR)):
        for symbols, words in table.items():
            for word in words.split():
                readings.setdefault(word, {}).setdefault(symbols, doubt)
    return readings


WORDS = _by_word()
