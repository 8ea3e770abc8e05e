import io

import pillow_heif
import pytest
from PIL import ExifTags, Image

from agents.fix_my_city.records.photos import LONGEST_SIDE, cleaned
from app import kit


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def test_a_photo_is_turned_upright_made_small_and_stripped():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (12, 58, 0)
    upload = saved(
        Image.new("RGB", (4000, 2000)), "JPEG", exif=exif, comment="secret", xmp=b"secret"
    )
    jpeg = cleaned(upload + b"secret")
    result = Image.open(io.BytesIO(jpeg))
    assert result.size == (LONGEST_SIDE // 2, LONGEST_SIDE)
    assert not result.getexif()
    assert b"secret" not in jpeg


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("I;16", 0x8000, "PNG", 128),
        ("CMYK", (0, 0, 0, 127), "JPEG", 128),
        ("RGB", (128, 128, 128), "WEBP", 128),
    ],
)
def test_other_kinds_of_picture_keep_their_look(mode, colour, kind, grey):
    result = Image.open(io.BytesIO(cleaned(saved(Image.new(mode, (8, 8), colour), kind))))
    assert result.getpixel((4, 4)) == pytest.approx((grey,) * 3, abs=3)


@pytest.mark.parametrize(
    "upload",
    [b"", b"<svg onload=alert(1)/>", saved(Image.effect_noise((64, 64), 50), "JPEG")[:900]],
    ids=["empty", "svg", "cut short"],
)
def test_what_is_no_picture_is_refused(upload):
    with pytest.raises(kit.BadInput, match="not a picture"):
        cleaned(upload)


def test_a_small_file_of_too_many_pixels_is_refused_unopened():
    with pytest.raises(kit.TooLarge):
        cleaned(saved(Image.new("1", (8000, 8000)), "PNG"))


def test_an_iphones_photo_is_taken_upright_and_without_its_place():
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Apple"
    Image.new("RGB", (96, 64), "grey").save(file := io.BytesIO(), "HEIF", exif=exif.tobytes())
    assert file.getvalue()[4:12] == b"ftypheic"
    with Image.open(io.BytesIO(cleaned(file.getvalue()))) as stored:
        assert (stored.format, stored.size, dict(stored.getexif())) == ("JPEG", (64, 96), {})
