"""What `/metrics` reports."""

from prometheus_client import Counter, Gauge, Histogram

TURNS = Counter("maatu_turns", "Turns, by who answered and how they ended", ["agent", "outcome"])
SOCKETS = Gauge("maatu_open_sockets", "Open realtime sockets")
STAGE_SECONDS = Histogram(
    "maatu_reply_stage_seconds",
    "From the user's last word to the first reply audio, by stage and in total",
    ["stage"],
    buckets=(0.025, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10),
)
VOICE_CALLS = Gauge("maatu_voice_calls", "Sockets that are sending audio")
REQUEST_SECONDS = Histogram("maatu_request_seconds", "HTTP requests", ["route", "status"])
