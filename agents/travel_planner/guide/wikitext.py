"""Reads an article's wikitext into plain text: its listings, its ways in, and where it leads."""

import re
from contextlib import suppress
from datetime import date

import mwparserfromhell
from babel.numbers import is_currency
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode
from pydantic import BaseModel

from agents.travel_planner.guide.api import Page
from agents.travel_planner.trip import LONGEST_NAME, Position
from app import kit

_LONGEST_PAGE = 600_000
_LONGEST_DESCRIPTION, _LONGEST_FACT, _LONGEST_WAY = 240, 160, 360
_MOST_WAYS, _MOST_LINKS = 16, 40
_TYPES = ("see", "do", "buy", "eat", "drink")
_WAYS = {"get in": "in", "get around": "around"}
_UNITS = {"km": "km", "kilometer": "km", "mi": "mi", "mile": "mi", "m": "m", "ft": "ft"}
_WRAPPERS = ("nowrap", "lang", "station", "iata", "small", "phone")
_UNSEEN_TAGS = ("ref", "table", "gallery", "script", "style", "maplink", "mapframe")
_NO_ARTICLE = re.compile(r"[:|{}<>\[\]\x00-\x1f]")
_MARKUP = re.compile(r"''+|__[A-Z]+__|\[\[|\]\]|\{\{|\}\}|</?[a-zA-Z][^<>]{0,200}>")


class Entry(BaseModel):
    name: str
    other_name: str = ""
    type: str
    position: Position | None = None
    description: str = ""
    hours: str = ""
    price: str = ""
    directions: str = ""
    checked: date | None = None
    is_event: bool = False
    renown: float = 0
    """From 0 to 1, by how much the guide has on it."""


class Way(BaseModel):
    section: str
    heading: str
    text: str


class Article(BaseModel):
    title: str
    revised: date | None = None
    position: Position | None = None
    entries: list[Entry] = []
    ways: list[Way] = []
    districts: list[str] = []
    cities: list[str] = []
    meanings: dict[str, str] = {}
    """On a disambiguation page: each title, with the line that explains it."""
    is_disambiguation: bool = False
    highlights: str = ""
    """Its introduction, and what it says of its districts and sights outside listings."""


def article_in(page: Page) -> Article:
    """It blocks."""
    # An unclosed '' would otherwise swallow the listings that follow it.
    code = mwparserfromhell.parse(page.wikitext[:_LONGEST_PAGE], skip_style_tags=True)
    article = Article(title=page.title, revised=_date(page.revised))
    if page.is_disambiguation:
        lines = map(mwparserfromhell.parse, str(code).splitlines()[:200])
        article.meanings = {title: plain(line) for line in lines for title in _links(line)[:1]}
        article.is_disambiguation = True
        return article
    for section, heading, body in _sections(code):
        for template in body.filter_templates():
            if _name(template) == "geo":
                article.position = _position(_field(template, "1"), _field(template, "2"))
            elif entry := _entry(template, section, heading):
                article.entries.append(entry)
        links = _links(body)
        article.districts += [one for one in links if one.startswith(f"{page.title}/")]
        if section == "districts":
            article.districts += _regions(body, page.title)
        if section in ("cities", "cities and towns", "towns", "towns and villages"):
            article.cities += links
        if section in _WAYS and (text := _shortened(plain(body), _LONGEST_WAY)):
            article.ways.append(Way(section=_WAYS[section], heading=heading, text=text))
        if section in ("", "districts", "see"):
            article.highlights += f" {plain(body, names_listings=False)}"
    article.districts = [
        f"{page.title}{one}" if one.startswith("/") else one for one in article.districts
    ]
    article.districts = list(dict.fromkeys(article.districts))[:_MOST_LINKS]
    article.cities = list(dict.fromkeys(article.cities))[:_MOST_LINKS]
    article.ways = article.ways[:_MOST_WAYS]
    return article


def plain(code: Wikicode, names_listings: bool = True) -> str:
    text = "".join(_text(node, names_listings) for node in code.nodes)
    text = "".join(filter(str.isprintable, " ".join(_MARKUP.sub("", text).split())))
    return re.sub(r" ?\(\W?\)| (?=[,.] )", "", text).strip()


def _text(node: nodes.Node, names_listings: bool) -> str:
    match node:
        case nodes.Text():
            return str(node.value)
        case nodes.HTMLEntity():
            return str(node.normalize())
        case nodes.Wikilink():
            space = str(node.title).partition(":")[0].strip().lower()
            is_picture = space in ("file", "image", "category")
            return "" if is_picture else plain(node.text or node.title)
        case nodes.ExternalLink():
            return plain(node.title) if node.title else ""
        case nodes.Tag() if str(node.tag).lower() not in _UNSEEN_TAGS:
            return plain(node.contents) if node.contents else " "
        case nodes.Template():
            return _expanded(node, names_listings)
    return ""


def _expanded(template: nodes.Template, names_listings: bool) -> str:
    """Only the wiki can expand a template. These few say what their parameters do."""
    name, first = _name(template), _field(template, "1")
    if first and is_currency(name.upper()):
        return f"{name.upper()} {first}"
    if first and name in _UNITS:
        return f"{first} {_UNITS[name]}"
    if name == "convert":
        return f"{first} {_field(template, '2')}"
    if name in _WRAPPERS:
        return _field(template, "2") if name == "lang" else first
    if name == "regionlist":
        return " ".join(plain(one.value) for one in template.params)
    if name == "marker":
        return _field(template, "name")
    if names_listings and name in ("go", "listing"):
        return f"{_field(template, 'name')}. {_field(template, 'content')}"
    return ""


def _sections(code: Wikicode) -> list[tuple[str, str, Wikicode]]:
    """Each with its top heading in lower case, and its own."""
    found: list[tuple[str, str, list[nodes.Node]]] = [("", "", [])]
    for node in code.nodes:
        if not isinstance(node, nodes.Heading):
            found[-1][2].append(node)
        elif node.level <= 2:
            found.append((plain(node.title).lower(), "", []))
        else:
            found.append((found[-1][0], plain(node.title)[:_LONGEST_FACT], []))
    return [(section, heading, Wikicode(body)) for section, heading, body in found]


def _entry(template: nodes.Template, section: str, heading: str) -> Entry | None:
    kind = _name(template)
    if kind in ("listing", "marker"):
        kind = _field(template, "type").lower() or section
    # A name that is itself a template comes from Wikidata, and is not in the page.
    if kind not in _TYPES or not 0 < len(name := _field(template, "name")) <= LONGEST_NAME:
        return None
    content = _field(template, "content")
    links = sum(template.has(one, ignore_empty=True) for one in ("wikidata", "wikipedia", "image"))
    return Entry(
        name=name,
        other_name=_field(template, "alt")[:LONGEST_NAME],
        type=kind,
        position=_position(_field(template, "lat"), _field(template, "long")),
        description=_shortened(content, _LONGEST_DESCRIPTION),
        hours=_cut(_field(template, "hours"), _LONGEST_FACT),
        price=_cut(_field(template, "price"), _LONGEST_FACT),
        directions=_cut(_field(template, "directions"), _LONGEST_FACT),
        checked=_date(_field(template, "lastedit")),
        is_event=any(word in heading.lower() for word in ("event", "festival")),
        renown=(links + 2 * min(len(content) / 400, 1)) / 5,
    )


def _regions(body: Wikicode, title: str) -> list[str]:
    """A district may be an article of its own, as Manhattan is."""
    return [
        link
        for template in body.filter_templates()
        if _name(template) == "regionlist"
        for one in template.params
        if re.fullmatch(r"region\d+name", str(one.name).strip())
        for link in _links(one.value)
        if link != title
    ]


def _links(code: Wikicode) -> list[str]:
    titles = (str(one.title).partition("#")[0] for one in code.filter_wikilinks())
    titles = (one.replace("_", " ").strip() for one in titles)
    return [one for one in titles if 0 < len(one) <= LONGEST_NAME and not _NO_ARTICLE.search(one)]


def _name(template: nodes.Template) -> str:
    return str(template.name.strip_code()).strip().lower()


def _field(template: nodes.Template, name: str) -> str:
    return plain(template.get(name).value) if template.has(name) else ""


def _position(latitude: str, longitude: str) -> Position | None:
    with suppress(ValueError):
        north, east = float(latitude), float(longitude)
        if abs(north) <= 90 and abs(east) <= 180 and (north or east):
            return north, east
    return None


def _date(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def _shortened(text: str, longest: int) -> str:
    """Whole sentences, if the first one fits."""
    if len(text) <= longest:
        return text
    kept = ""
    for sentence in kit.sentences_in(text[: 2 * longest]):
        if len(kept) + len(sentence) >= longest:
            break
        kept = f"{kept} {sentence}".strip()
    return kept or _cut(text, longest)


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest].rpartition(' ')[0]}…"
