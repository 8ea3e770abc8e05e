"""Speed and memory, measured on the real server. Run them with `make bench`."""
