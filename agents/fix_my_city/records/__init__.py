"""Filed complaints: their tables, their rules and the queries over them."""
