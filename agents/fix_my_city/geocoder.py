"""Asks Nominatim or Photon where a street is. Both answer in GeoJSON."""

import logging
from typing import Any

import httpx

from agents.fix_my_city.draft import Location
from agents.fix_my_city.records import places
from agents.fix_my_city.settings import city_settings

_TIMEOUT_S = 10
# The middle of a whole town is no place for a pothole. Nominatim ranks a suburb 19.
_COARSEST_RANK = 19
_TOO_COARSE = ("city", "county", "state", "country")  # Photon's types

_log = logging.getLogger(__name__)


async def place_the_next(web: httpx.AsyncClient) -> bool:
    """False when there was nothing to do. A place that gets no answer is tried again later."""
    if not (place := await places.claim()):
        return False
    try:
        location = await _ask(web, place.words)
    except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
        _log.warning("The geocoder gave no answer: %s", type(error).__name__)
        return False
    await places.record(place, location)
    return True


async def _ask(web: httpx.AsyncClient, words: str) -> Location | None:
    settings = city_settings()
    address = httpx.URL(str(settings.geocoder_url))
    is_photon = address.path.rstrip("/").endswith("/api")
    asked = {"q": words, "limit": "1"} | ({} if is_photon else {"format": "geojson"})
    # The public servers refuse a library's own name.
    name = f"Maatu complaint desk ({settings.public_url or 'self-hosted'})"
    answer = await web.get(
        address.copy_merge_params(asked), headers={"User-Agent": name}, timeout=_TIMEOUT_S
    )
    for feature in answer.raise_for_status().json()["features"]:
        if not _is_too_coarse(feature["properties"]):
            east, north = feature["geometry"]["coordinates"]
            return Location(latitude=north, longitude=east)
    return None


def _is_too_coarse(about: dict[str, Any]) -> bool:
    if "place_rank" in about:
        return int(about["place_rank"]) < _COARSEST_RANK
    return about.get("type") in _TOO_COARSE
