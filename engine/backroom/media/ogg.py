"""Decodes a long Ogg Vorbis file a second or so at a time, since pygame can only decode a file whole."""

import io
import math
import struct
import wave
import zlib
from collections.abc import Generator, Iterator, Sequence
from itertools import chain
from pathlib import Path

import pygame

from ..sdl import is_browser

# A page's mark, version, flags, granule (the samples so far), stream, number, checksum and count of segments.
_HEAD = struct.Struct("<4sBBqIIIB")
_CONTINUED, _LAST = 1, 4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_RUNS_PER_PIECE = 2
_LEADS = (1, 2, 3, 4)
# The least number of samples, on either side, that the resampler sees beyond a piece.
_MARGIN = 256


def decode_in_pieces(path: Path) -> Generator[None, None, bytearray | None]:
    """Yield after each piece, and return the samples in the mixer's format; None if it can't be split."""
    rate, size, channels = pygame.mixer.get_init() or (0, 0, 0)
    data = path.read_bytes() if path.suffix.lower() == ".ogg" and size == -16 else b""
    if data[28:35] != b"\x01vorbis":
        return None
    # It is given the mixer's rate, since resampling here would hide where a piece begins.
    runs = list(_runs(data[:40] + struct.pack("<I", rate) + data[44:]))
    headers = [run for run in runs if not _granule(run)]
    if not headers or not (runs := runs[len(headers) :]):
        return None
    samples = bytearray()
    for first in range(0, len(runs), _RUNS_PER_PIECE):
        # A decoder needs the run before, to start from; stb_vorbis makes nothing of some, and needs more.
        for lead in _LEADS:
            part = runs[max(first - lead, 0) : first + _RUNS_PER_PIECE]
            piece = _decode(_join([*chain(*headers, *part)]))
            # What it makes ends at the last page's granule.
            if (start := len(piece) - (_granule(part[-1]) * channels * 2 - len(samples))) >= 0:
                break
        else:
            return None
        samples += piece[start:]
        yield
    own_rate = int.from_bytes(data[40:44], "little")
    return samples if own_rate == rate else (yield from _resample(samples, own_rate, rate, channels))


def _resample(samples: bytearray, old: int, new: int, channels: int) -> Generator[None, None, bytearray]:
    """Have SDL change the rate of 16-bit samples, in pieces that begin on a sample at both rates."""
    unit = old // math.gcd(old, new)
    margin, step = (2 * channels * unit * math.ceil(length / unit) for length in (_MARGIN, old / 2))
    result = bytearray()
    for at in range(0, len(samples), step):
        before = min(at, margin)
        with wave.open(file := io.BytesIO(), "wb") as wav:
            wav.setparams((channels, 2, old, 0, "NONE", ""))
            wav.writeframes(samples[at - before : at + step + margin])
        result += _decode(file.getvalue())[before * new // old :][: step * new // old]
        yield
    return result


def _decode(file: bytes) -> bytes:
    if not is_browser():
        return pygame.mixer.Sound(file=io.BytesIO(file)).get_raw()
    # There, pygame reads only files that have a name; and they are all in memory.
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        (path := Path(folder, "piece")).write_bytes(file)
        return pygame.mixer.Sound(path).get_raw()


def _runs(data: bytes) -> Iterator[list[bytes]]:
    """Split a file into runs of pages, between which no packet is cut. Chained streams stay in one run."""
    pages, at = [], 0
    while data[at : at + 4] == b"OggS" and at + _HEAD.size <= len(data):
        body = at + _HEAD.size + data[at + _HEAD.size - 1]
        pages.append(data[at : (at := body + sum(data[at + _HEAD.size : body]))])
    is_plain = at == len(data) and len({_HEAD.unpack_from(page)[4] for page in pages}) == 1
    run: list[bytes] = []
    for page in pages:
        if run and is_plain and not page[5] & _CONTINUED:
            yield run
            run = []
        run.append(page)
    if run:
        yield run


def _granule(run: Sequence[bytes]) -> int:
    return int(_HEAD.unpack_from(run[-1])[3])


def _join(pages: Sequence[bytes]) -> bytes:
    """Make a file of `pages`: number them anew, and mark the last."""
    file = bytearray()
    for number, page in enumerate(map(bytearray, pages)):
        page[5] |= _LAST * (number == len(pages) - 1)
        page[18:26] = struct.pack("<II", number, 0)
        # Ogg's checksum is zlib's with the bits in the other order, and not inverted.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(_MIRRORED)
        file += page
    return bytes(file)
