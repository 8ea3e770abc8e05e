"""Finds a place's article, and gathers the sights of its districts, or of a country's cities."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, urljoin

from cachetools import TTLCache

from agents.travel_planner import atlas
from agents.travel_planner.atlas import Place
from agents.travel_planner.distances import kilometres
from agents.travel_planner.guide.api import Api
from agents.travel_planner.guide.archive import Archive, Vectors
from agents.travel_planner.guide.listings import Candidate, candidates_in
from agents.travel_planner.guide.settings import guide_settings
from agents.travel_planner.guide.wikitext import Article
from app import kit

_SAME_PLACE_KM = 80
_MOST_MEANINGS = 10
_CITIES_OF_AN_AREA = 3
_ENOUGH_FOR_AN_AREA = 8
_PLACES_IN_MEMORY, _IN_MEMORY_S = 32, 3600

_embedding = ThreadPoolExecutor(1, "guide")


@dataclass(frozen=True)
class Chapter:
    """All that the guide has on one place."""

    article: Article
    candidates: list[Candidate]
    vectors: Future[Vectors]
    """One for each candidate. They are made meanwhile, since only a taste needs them."""


class Library:
    def __init__(self, folder: Path, url: str, contact: str) -> None:
        self._url = url
        self._archive = Archive(folder / quote(url, safe="")[-120:], Api(url, contact))
        self._chapters: TTLCache[Place, list[Chapter]] = TTLCache(_PLACES_IN_MEMORY, _IN_MEMORY_S)

    async def chapters(self, place: Place) -> list[Chapter]:
        """A town's own, or those of an area's largest cities. Raises `Unreachable`."""
        if (known := self._chapters.get(place)) is None:
            known = self._chapters[place] = await self._gathered(place)
        return known

    async def article(self, place: Place) -> Article | None:
        """Of namesakes, the one that lies where the place does."""
        found = await self._archive.articles([place.name])
        if fitting := [one for one in found if _may_be(one, place)]:
            return fitting[0]
        if not any(one.is_disambiguation for one in found):
            others = [f"{place.name} ({place.country})", f"{place.name} (disambiguation)"]
            found = await self._archive.articles(others)
            if fitting := [one for one in found if _may_be(one, place)]:
                return fitting[0]
        meanings = {title: line for one in found for title, line in one.meanings.items()}
        sign = "country" if place.kind == "country" else place.country
        likely = [title for title, line in meanings.items() if sign in f"{title} {line}"]
        titles = list(dict.fromkeys([*likely, *meanings]))[:_MOST_MEANINGS]
        fitting = [
            one
            for one in await self._archive.articles(titles)
            if _may_be(one, place) and (one.title in likely or (one.position and place.position))
        ]
        return min(fitting, key=lambda one: kilometres(one.position, place.position), default=None)

    def sights_in(self, countries: list[str]) -> list[Candidate]:
        """Those of the places that were read lately. Nothing is fetched for a sight's name."""
        places = [one for one in list(self._chapters) if one.country in countries]
        chapters = {id(one): one for place in places for one in self._chapters.get(place, ())}
        return [one for chapter in chapters.values() for one in chapter.candidates]

    def link_to(self, title: str) -> str:
        return urljoin(self._url, "/wiki/") + quote(title.replace(" ", "_"))

    async def _gathered(self, place: Place) -> list[Chapter]:
        if not (article := await self.article(place)):
            return []
        articles = [article]
        if place.kind == "city":
            articles += await self._archive.articles(article.districts)
            # Manhattan is a district with districts.
            inner = [one for part in articles[1:] for one in part.districts]
            articles += await self._archive.articles(inner)
        elif place.kind == "country" or len(article.entries) < _ENOUGH_FOR_AN_AREA:
            cities = await asyncio.to_thread(_largest, article.cities, place.country)
            if chapters := [one for city in cities for one in await self.chapters(city)]:
                return chapters
        found = await asyncio.to_thread(candidates_in, articles, place, self.link_to)
        vectors = _embedding.submit(self._archive.vectors, [one.meaning for one in found])
        return [Chapter(article, found, vectors)] if found else []


def library() -> Library:
    settings = guide_settings()
    folder, url = kit.cache_folder("guide"), str(settings.travel_guide_url)
    return _library(folder, url, settings.travel_guide_contact)


_library = lru_cache(maxsize=1)(Library)


def _may_be(article: Article, place: Place) -> bool:
    is_placed = article.position and place.position
    is_elsewhere = is_placed and kilometres(article.position, place.position) > _SAME_PLACE_KM
    return not (article.is_disambiguation or is_elsewhere)


def _largest(titles: list[str], country: str) -> list[Place]:
    """The guide lists the capital first, and the rest by the alphabet."""
    found = (atlas.find(one.partition(" (")[0], [country]) for one in titles)
    cities = [one for one in found if one and (one.kind, one.country) == ("city", country)]
    ranked = [*cities[:1], *sorted(cities[1:], key=lambda one: -one.population)]
    return list(dict.fromkeys(ranked))[:_CITIES_OF_AN_AREA]
