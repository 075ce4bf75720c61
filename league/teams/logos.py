"""Re-encodes an uploaded logo, so that nothing but its pixels is ever stored or served."""

import threading
import warnings
from io import BytesIO
from typing import NewType

from PIL import Image, ImageOps

from config import limits
from config.errors import Invalid, TooLarge

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
# The largest image takes 100 MB to decode, so a worker does one at a time.
_one_at_a_time = threading.Lock()


# Encoding is slow, so a service takes only a logo that has been through it before the lock.
EncodedLogo = NewType("EncodedLogo", bytes)


def encode_logo(upload: bytes) -> EncodedLogo:
    if len(upload) > limits.LOGO_BYTES:
        raise TooLarge("A logo has at most 5 MB.", "logo")
    too_many_pixels = Invalid("A logo has at most 25 megapixels.", "logo", "too_large")
    encoded = BytesIO()
    try:
        with _one_at_a_time, warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(upload), formats=FORMATS)
            if image.width * image.height > limits.LOGO_PIXELS:
                raise too_many_pixels
            # Smooth scaling copies the whole image, so a large one first drops some pixels.
            image.thumbnail((4 * limits.LOGO_SIDE,) * 2, Image.Resampling.NEAREST)
            logo = _with_eight_bits(_upright(image)).convert("RGBA")
            logo.thumbnail((limits.LOGO_SIDE, limits.LOGO_SIDE))
            logo.info.clear()
            logo.save(encoded, "PNG")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Invalid("The logo is not a whole PNG, JPEG, GIF or WebP image.", "logo") from None
    return EncodedLogo(encoded.getvalue())


def _upright(image: Image.Image) -> Image.Image:
    image.load()
    try:
        return ImageOps.exif_transpose(image)
    except Exception:  # Pillow raises anything at all for malformed EXIF. The pixels are sound.
        return image


def _with_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey to white, not scale it."""
    if not image.mode.startswith("I"):
        return image
    grey = image.convert("I").point(lambda value: value / 256).convert("L")
    if "transparency" in image.info:
        grey.info["transparency"] = image.info["transparency"] // 256
    return grey
