"""The API key, and the cookie that a browser gets in exchange for it."""

import hashlib
import hmac

from pydantic import SecretStr

KEY_COOKIE = "maatu_key"


class ApiKey:
    def __init__(self, key: SecretStr | None) -> None:
        self._key = key.get_secret_value().encode() if key else b""

    @property
    def is_required(self) -> bool:
        return bool(self._key)

    def matches(self, offered: str) -> bool:
        return hmac.compare_digest(offered.encode(errors="replace"), self._key)

    def cookie_for(self, owner_token: str) -> str:
        """It does not reveal the key, suits one browser only, and lapses when the key changes."""
        return hmac.new(self._key, owner_token.encode(), hashlib.sha256).hexdigest()

    def accepts_cookie(self, cookie: str, owner_token: str) -> bool:
        return hmac.compare_digest(cookie.encode(), self.cookie_for(owner_token).encode())
