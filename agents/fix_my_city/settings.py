"""What a city may set. `docs/fix-my-city.md` lists them."""

from email.utils import parseaddr
from typing import Annotated, Self

from pydantic import AnyUrl, Field, HttpUrl, SecretStr, UrlConstraints, model_validator

from agents.fix_my_city.draft import LONGEST_PLACE
from app import kit

SmtpUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["smtp", "smtps"], host_required=True)]


class CitySettings(kit.AgentSettings):
    default_city: Annotated[str, Field(max_length=LONGEST_PLACE)] | None = None
    emergency_number: str = Field("112", min_length=1, max_length=40)
    office_contact: Annotated[str, Field(max_length=300)] | None = None
    overdue_days: int = Field(14, ge=1, le=3650)
    open311_key: SecretStr | None = None
    geocoder_url: HttpUrl | None = None
    smtp_url: SmtpUrl | None = Field(None, repr=False)
    mail_from: str = ""
    public_url: HttpUrl | None = None
    webhook_url: HttpUrl | None = Field(None, repr=False)
    webhook_secret: SecretStr = SecretStr("")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.smtp_url and not ("@" in parseaddr(self.mail_from)[1] and self.public_url):
            raise ValueError(
                "MAATU_SMTP_URL needs MAATU_MAIL_FROM, an e-mail address, "
                "and MAATU_PUBLIC_URL, where the links in a mail lead"
            )
        if self.webhook_url and len(self.webhook_secret) < 16:
            raise ValueError(
                "MAATU_WEBHOOK_URL needs MAATU_WEBHOOK_SECRET, of 16 characters or more"
            )
        return self

    def link_to(self, path: str) -> str:
        return f"{str(self.public_url).rstrip('/')}{path}"


def city_settings() -> CitySettings:
    return kit.settings(CitySettings)
