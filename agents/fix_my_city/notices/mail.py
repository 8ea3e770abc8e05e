"""Hands one message to the city's mail server."""

import asyncio
from datetime import datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, parseaddr
from typing import Any
from urllib.parse import unquote

import aiosmtplib

from agents.fix_my_city.notices.outbox import Undelivered
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.text import one_line

_TIMEOUT_S = 45
_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
# Folding would encode the link in a header, so headers are left as long as they are.
_POLICY = SMTP.clone(max_line_length=900)


async def send(address: str, content: dict[str, Any]) -> None:
    server = city_settings().smtp_url
    assert server is not None
    host = (server.host or "").strip("[]")
    is_tls = server.scheme == "smtps"
    # Encrypted whenever the server can, and always before a password crosses a network.
    needs_tls = bool(server.password) and host not in _THIS_MACHINE
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            await aiosmtplib.send(
                _message(address, content).as_bytes(policy=_POLICY),
                sender=parseaddr(city_settings().mail_from)[1],
                recipients=[address],
                hostname=host,
                port=server.port or _PORTS[server.scheme],
                username=server.username and unquote(server.username),
                password=server.password and unquote(server.password),
                use_tls=is_tls,
                start_tls=False if is_tls else needs_tls or None,
            )
    except aiosmtplib.SMTPRecipientsRefused as refusal:
        [answer] = refusal.recipients
        raise Undelivered(f"{answer.code} {answer.message}", answer.code >= 500) from None
    except aiosmtplib.SMTPDataError as refusal:
        raise Undelivered(f"{refusal.code} {refusal.message}", refusal.code >= 500) from None
    except (ValueError, aiosmtplib.SMTPNotSupported) as error:
        raise Undelivered(str(error), is_final=True) from None
    except (aiosmtplib.SMTPException, OSError) as error:
        raise Undelivered(str(error) or "The mail server did not answer in time.") from None


def _message(address: str, content: dict[str, Any]) -> EmailMessage:
    sender = city_settings().mail_from
    name, _, domain = address.rpartition("@")
    message = EmailMessage()
    message["From"] = sender
    message["To"] = Address(username=name, domain=domain)
    message["Subject"] = one_line(content["subject"])
    message["Date"] = format_datetime(datetime.fromisoformat(content["at"]))
    message["Message-ID"] = f"<{content['id']}@{parseaddr(sender)[1].rpartition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"
    if stop := content.get("stop"):
        message["List-Unsubscribe"] = f"<{stop}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.set_content(content["text"], cte="quoted-printable")
    return message
