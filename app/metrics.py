"""What `/metrics` reports."""

from prometheus_client import Counter, Gauge

TURNS = Counter("maatu_turns", "Turns, by who answered and how they ended", ["agent", "outcome"])
SOCKETS = Gauge("maatu_open_sockets", "Open realtime sockets")
