"""Photos: checked, made small, stripped of their metadata, and kept in the database."""

import io
import uuid
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from PIL import Image, ImageOps

from agents.fix_my_city.office.services import Visible
from agents.fix_my_city.records.tables import complaints, photos
from app import kit

LONGEST_SIDE = 1600
MOST_PIXELS = 50_000_000
MOST_SHOWN = 24
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF", "BMP")
_KEPT_UNFILED = timedelta(days=30)
_TOO_MANY_PIXELS = "That picture has too many pixels. Send a smaller copy."


def cleaned(upload: bytes) -> bytes:
    """An upright JPEG with nothing in it but its pixels. This blocks."""
    import pillow_heif  # large, and only a photo needs it

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as opened:
            opened.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG can be decoded small
            if opened.width * opened.height > MOST_PIXELS:
                raise kit.TooLarge(_TOO_MANY_PIXELS)
            picture = _with_eight_bits(ImageOps.exif_transpose(opened)).convert("RGBA")
    except Image.DecompressionBombError:
        raise kit.TooLarge(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError):  # each decoder has its own
        raise kit.BadInput(
            "That file is damaged, or is not a picture. Send a JPEG, HEIC, PNG, WebP or AVIF."
        ) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Only pixels are pasted, so no place, camera or comment comes along.
    plain = Image.new("RGB", picture.size, "white")
    plain.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    plain.save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()


def _with_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow clips 16-bit grey to white unless it is scaled first."""
    return picture.point(lambda level: level / 256) if picture.mode == "I;16" else picture


async def keep(jpeg: bytes, person: str) -> str:
    """Stores a draft's photo, and drops those of drafts that were abandoned."""
    now, photo_id = datetime.now(UTC), uuid.uuid4().hex
    unfiled = photos.delete().filter_by(complaint_id=None)
    await kit.execute(unfiled.where(photos.c.added_at < now - _KEPT_UNFILED))
    await kit.execute(photos.insert().values(id=photo_id, person=person, added_at=now, jpeg=jpeg))
    return photo_id


async def attach(photo_id: str | None, complaint_id: int) -> None:
    if photo_id:
        await kit.execute(photos.update().filter_by(id=photo_id).values(complaint_id=complaint_id))


async def discard(photo_id: str | None) -> None:
    if photo_id:
        await kit.execute(photos.delete().filter_by(id=photo_id, complaint_id=None))


async def of(complaint_id: int, person: str | None = None) -> list[str]:
    chosen = sa.select(photos.c.id).filter_by(complaint_id=complaint_id)
    if person is not None:
        chosen = chosen.filter_by(person=person)
    return [row.id for row in await kit.query(chosen.order_by(photos.c.added_at).limit(MOST_SHOWN))]


async def read(photo_id: str, person: str, visible: Visible) -> bytes:
    """For whoever added it and, once it is filed, for the staff who see its report."""
    with_its_type = sa.select(photos, complaints.c.issue_type).outerjoin(complaints)
    for row in await kit.query(with_its_type.where(photos.c.id == photo_id)):
        is_for_staff = row.complaint_id and (visible is None or row.issue_type in visible)
        if row.person == person or is_for_staff:
            return bytes(row.jpeg)
    raise kit.NotFound("There is no such photo.")
