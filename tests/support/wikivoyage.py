"""A stand-in for Wikivoyage on loopback, after the documentation of MediaWiki's Action API.

Its pages, in `wikivoyage.wikitext`, are model-written. Their hours and prices are made up.
"""

import gzip
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

MOST_TITLES = 50
REVISED = "2030-02-03T04:05:06Z"


def written_pages() -> dict[str, str]:
    parts = re.split(r"(?m)^@@ (.+)\n", Path(__file__).with_suffix(".wikitext").read_text())
    return dict(zip(parts[1::2], parts[2::2], strict=True))


class Wikivoyage(ThreadingHTTPServer):
    """`faults` are names from `_FAULTS`, one for each coming request."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/w/api.php"
        self.pages = written_pages()
        self.requests: list[dict[str, str]] = []
        self.times: list[float] = []
        self.faults: list[str] = []
        self.most_bytes = 8 * 2**20
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def settings(self, consent: str = "on") -> dict[str, str]:
        return {"MAATU_TRAVEL_GUIDE": consent, "MAATU_TRAVEL_GUIDE_URL": self.url}

    def titles(self) -> list[str]:
        return [title for one in self.requests for title in one["titles"].split("|")]

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def answer(self, asked: dict[str, str]) -> dict[str, object]:
        titles = asked["titles"].split("|")
        if len(titles) > MOST_TITLES:
            return _error("toomanyvalues")
        query: dict[str, list[dict[str, object]]] = {"normalized": [], "redirects": [], "pages": []}
        finals = dict.fromkeys(self._final(one, "redirects" in asked, query) for one in titles)
        room, first, rest = self.most_bytes, int(asked.get("rvcontinue", 0)), None
        for number, title in enumerate(finals):
            page: dict[str, object] = {"ns": 0, "title": title}
            if re.search(r"[<>\[\]{}]", title):
                page = {"title": title, "invalid": True, "invalidreason": "Invalid characters."}
            elif (text := self.pages.get(title)) is None:
                page["missing"] = True
            else:
                page["pageid"] = number + 1
                # A module that has finished is left out of the continuations.
                if "{{disamb" in text and "pageprops" in asked["prop"] and not first:
                    page["pageprops"] = {"disambiguation": ""}
                if number >= first and rest is None:
                    if (room := room - len(text)) < 0 and number > first:
                        rest = {"rvcontinue": str(number), "continue": "||pageprops"}
                    else:
                        main = {"contentmodel": "wikitext", "content": text}
                        content = {"slots": {"main": main}} if "rvslots" in asked else main
                        page["revisions"] = [{"timestamp": REVISED, **content}]
            query["pages"].insert(0, page)  # their order is not that of the titles
        found: dict[str, object] = {name: one for name, one in query.items() if one}
        if asked.get("formatversion") != "2":
            found["pages"] = dict(enumerate(query["pages"]))
        return {"query": found} | ({"continue": rest} if rest else {"batchcomplete": True})

    def _final(self, title: str, follows: bool, query: dict[str, list[dict[str, object]]]) -> str:
        if (usual := (title[:1].upper() + title[1:]).replace("_", " ")) != title:
            query["normalized"].append({"fromencoded": False, "from": title, "to": usual})
        seen = set()
        while follows and usual not in seen:
            seen.add(usual)
            if to := re.match(r"#REDIRECT \[\[(.+?)\]\]", self.pages.get(usual, "")):
                query["redirects"].append({"from": usual, "to": (usual := to[1])})
        return usual


def _error(code: str) -> dict[str, object]:
    return {"error": {"code": code, "info": "The request failed."}, "servedby": "stand-in"}


_PAGE = b"<!DOCTYPE html><title>Error</title>"
_FAULTS = {
    "too many requests": (429, {"Retry-After": "120"}, _PAGE),
    "lag": (200, {"Retry-After": "5", "MediaWiki-API-Error": "maxlag"}, _error("maxlag")),
    "rate limit": (200, {"MediaWiki-API-Error": "ratelimited"}, _error("ratelimited")),
    "maintenance": (503, {}, _PAGE),
    "not json": (200, {}, _PAGE),
    "cut off": (200, {}, b'{"query": {"pages": [{"title": "Ro'),
}
FAULTS = list(_FAULTS)


class _Handler(BaseHTTPRequestHandler):
    server: Wikivoyage

    def do_GET(self) -> None:
        asked, wiki = dict(parse_qsl(urlsplit(self.path).query)), self.server
        wiki.requests.append(asked | {"headers": str(self.headers)})
        wiki.times.append(time.monotonic())
        if self.headers.get("User-Agent", "python").lower().startswith("python"):
            self._send(403, {}, b"Please set a user-agent and respect our robot policy.")
        elif wiki.faults:
            self._send(*_FAULTS[wiki.faults.pop(0)])
        elif (asked.get("action"), asked.get("format")) != ("query", "json"):
            self._send(200, {}, _PAGE)
        else:
            self._send(200, {}, wiki.answer(asked))

    def _send(self, status: int, headers: dict[str, str], content: object) -> None:
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers = gzip.compress(body), headers | {"Content-Encoding": "gzip"}
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
