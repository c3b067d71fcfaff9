"""Large pictures for the benchmark. A picture is a list of rows of RGB bytes."""

import random
import struct
import subprocess
import zlib


def scan(width: int, height: int, side: int = 30) -> tuple[list[list[int]], list[bytes]]:
    """A scrambled board, and its picture with a margin and a little noise."""
    seeded = random.Random(1)
    down, across = (seeded.sample([0, 1] * (side // 2), side) for _ in range(2))
    margin = 100

    def noisy(level: int, pixels: int) -> bytes:
        return seeded.randbytes(3 * pixels).translate(bytes(level + k % 8 for k in range(256)))

    edges = [c * (width - 2 * margin) // side for c in range(side + 1)]
    board = [[a ^ b for b in across] for a in down]
    rows = [noisy(128, width) for _ in range(margin)]
    for y in range(height - 2 * margin):
        cells = zip(board[y * side // (height - 2 * margin)], edges, edges[1:])
        middle = b"".join(noisy(220 if cell else 30, end - start) for cell, start, end in cells)
        rows.append(noisy(128, margin) + middle + noisy(128, margin))
    return board, rows + rows[:margin]


def stripes(width: int, height: int) -> list[bytes]:
    """Dark and light patches of uneven sizes, which no grid fits: the search tries everything."""
    seeded = random.Random(1)

    def runs(length: int) -> list[int]:
        return [k % 2 for k in range(length) for _ in range(seeded.randint(8, 24))][:length]

    across = runs(width)
    rows = [bytes(220 if a ^ b else 30 for b in across for _ in range(3)) for a in (0, 1)]
    return [rows[a] for a in runs(height)]


def as_png(rows: list[bytes]) -> bytes:
    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def as_jpeg(rows: list[bytes], *flags: str) -> bytes:
    pixels = f"P6 {len(rows[0]) // 3} {len(rows)} 255\n".encode() + b"".join(rows)
    return subprocess.check_output(["cjpeg", "-quality", "90", *flags], input=pixels)


def on_its_side(jpeg: bytes) -> bytes:
    """Adds the Exif orientation of a camera that was turned a quarter."""
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]
