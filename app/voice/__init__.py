"""Turn-taking: when the user has finished, and the reply as it is spoken."""
