"""The HTTP routes, the page and the socket."""
