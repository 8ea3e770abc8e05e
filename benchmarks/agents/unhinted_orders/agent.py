from benchmarks.commands import commanded

root_agent, profile = commanded("unhinted_orders", "")
