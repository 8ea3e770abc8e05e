"""Other people's clients, each unmodified and in an environment of its own: `make clients`."""

import pytest

from tests.support.server import Server
from tests.support.site import running_site


@pytest.fixture(scope="session")
def site():
    with running_site() as one:
        yield one


@pytest.fixture(scope="session")
def server(tmp_path_factory, endpoint, site):
    settings = {"MAATU_API_KEY": "sesame", "MAATU_PUBLIC_AGENTS": "fix_my_city"}
    settings |= {"MAATU_ALLOWED_ORIGINS": site.url, **endpoint.environment}
    with Server(tmp_path_factory.mktemp("clients"), **settings) as one:
        site.maatu, site.key = one.url, settings["MAATU_API_KEY"]
        yield one
    assert "Traceback" not in one.log()
