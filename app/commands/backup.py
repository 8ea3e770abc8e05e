"""`maatu backup`. Photos are in the database, so one consistent copy of it is everything."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, make_url

from app.errors import BadInput
from app.settings import Settings
from app.storage.addresses import for_libpq


def back_up(settings: Settings, target: Path | None) -> Path:
    """The copy appears only when it is whole. A folder gets one that it can be served from."""
    url = make_url(settings.database)
    is_sqlite = url.get_backend_name() == "sqlite"
    suffix = ".db" if is_sqlite else ".dump"
    target = target or Path(f"maatu-{datetime.now():%Y%m%d-%H%M%S}{suffix}")
    if target.is_dir() or not target.suffix:
        target /= f"maatu{suffix}"
    if target.exists():
        raise BadInput(f"{target} already exists. Name a new file.")
    partial = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(0o600)
        if is_sqlite:
            _copy_sqlite(url, partial)
        else:
            _dump_postgres(for_libpq(settings.database), partial)
        return partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"The backup to {target} failed: {error}") from None
    finally:
        if partial.exists():
            partial.unlink()


def _copy_sqlite(url: URL, file: Path) -> None:
    if not Path(url.database or "").is_file():
        raise BadInput(f"There is no database at {url.database}. Check MAATU_DATA_DIR.")
    with closing(sqlite3.connect(url.database or "", timeout=60)) as database:
        database.execute("VACUUM INTO ?", [str(file)])  # one snapshot, while writers go on


def _dump_postgres(url: URL, file: Path) -> None:
    if not (program := shutil.which("pg_dump")):
        raise BadInput("pg_dump is not installed. It comes with the postgresql-client package.")
    # In the environment, because anyone on the machine can read a command line.
    secret = {"PGPASSWORD": url.password} if url.password else {}
    address = URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database, url.query
    )
    line = [program, "--format=custom", "--no-password", f"--file={file}", str(address)]
    dump = subprocess.run(line, env=os.environ | secret, capture_output=True, text=True)
    if dump.returncode:
        raise BadInput(f"pg_dump failed: {dump.stderr}")
