"""MP3 encoding, including loops that decode without a seam."""

import io

import numpy as np
import soundfile

from tools.sound.waves import RATE, Wave

# Two MP3 frames: longer than the codec's overlap, and short enough for the tag's 12-bit fields.
OVERHANG = 2304


def encode(wave: Wave, compression: float = 0.2) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, wave, RATE, format="MP3", bitrate_mode="VARIABLE", compression_level=compression)
    return file.getvalue()


def encode_loop(wave: Wave) -> bytes:
    """An MP3 whose last decoded sample leads smoothly into its first.

    An encoder assumes silence beyond both ends, and smears that step into a click. So the loop is encoded
    with some of itself wrapped round each end, and the LAME tag tells the decoder to drop that overhang
    along with the usual delay and padding.
    """
    data = bytearray(encode(np.concatenate((wave[-OVERHANG:], wave, wave[:OVERHANG])), compression=0.52))
    tag = data.index(b"LAME")
    trims = slice(tag + 21, tag + 24)
    delay, padding = (trim + OVERHANG for trim in divmod(int.from_bytes(data[trims]), 1 << 12))
    if max(delay, padding) >= 1 << 12:
        raise ValueError(f"A delay of {delay} and a padding of {padding} do not fit in the LAME tag")
    data[trims] = (delay << 12 | padding).to_bytes(3)
    data[tag + 34 : tag + 36] = _crc16(bytes(data[: tag + 34])).to_bytes(2)
    return bytes(data)


def _crc16(data: bytes) -> int:
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0xA001 if crc & 1 else 0)
    return crc
