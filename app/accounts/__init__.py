"""Who a request comes from, and whether they may come in."""
