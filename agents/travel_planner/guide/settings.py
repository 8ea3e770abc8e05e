"""What an operator may set. `docs/travel.md` lists them."""

from typing import Literal

from pydantic import Field, HttpUrl

from app import kit


class GuideSettings(kit.AgentSettings):
    travel_guide: Literal["ask", "on", "off"] = "ask"
    travel_guide_url: HttpUrl = HttpUrl("https://en.wikivoyage.org/w/api.php")
    travel_guide_contact: str = Field("", max_length=200, pattern=r"^[ -~]*$")


def guide_settings() -> GuideSettings:
    return kit.settings(GuideSettings)
