"""Rate limits."""

import limits

from app.errors import Busy
from app.kit.runtime import runtime
from app.kit.turn import Caller


class Limit:
    """`rate` is written like "10/minute", or is "off". `MAATU_RATE_LIMIT=off` lifts every limit."""

    def __init__(self, name: str, rate: str) -> None:
        self._name = name
        self._rate = limits.parse(rate) if rate != "off" else None

    async def count(self, who: Caller | str) -> None:
        """Raises `Busy` past the limit. A caller is counted by network address."""
        counters = runtime().rate_counters
        if (
            not counters
            or not self._rate
            or not (wait_s := await counters.count(self._rate, self._name, self._key(who)))
        ):
            return
        refusal = Busy(f"Too many {self._name}. Try again in {wait_s} seconds.", "rate_limited")
        refusal.retry_after_s = wait_s
        raise refusal

    async def forget(self, who: Caller | str) -> None:
        if self._rate and (counters := runtime().rate_counters):
            await counters.forget(self._rate, self._name, self._key(who))

    @staticmethod
    def _key(who: Caller | str) -> str:
        return who if isinstance(who, str) else who.client or who.person
