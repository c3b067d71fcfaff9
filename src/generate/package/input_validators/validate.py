#!/usr/bin/env python3
"""Checks that an input is exactly as the statement says."""

import re
import sys

VALID, INVALID = 42, 43  # The exit statuses that Kattis expects.


def is_valid(text: bytes) -> bool:
    return any(
        re.fullmatch(rb"%d\n([01]( [01]){%d}\n){%d}" % (n, n - 1, n), text) for n in range(2, 31)
    )


sys.exit(VALID if is_valid(sys.stdin.buffer.read()) else INVALID)
