from benchmarks.commands import HINT, commanded

root_agent, profile = commanded("orders", HINT)
