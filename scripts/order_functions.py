#!/usr/bin/env python3
"""Rewrites the list of functions that a game runs, which the linker puts side by side.

It plays a short game under Valgrind. It needs the Debian package valgrind, what measure.py
needs, and a release build that still has its symbols:

    cargo rustc --release --bin skyblue -- -C strip=none
"""

from __future__ import annotations

import argparse
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from measure import BenchmarkError, Desktop, clean_environment, spawn, wait_for

OUTPUT = Path(__file__).parent.parent / "packaging/linux/function-order.ld"
KEYS = ["F2", "Left", "Right", "Up", "Down", "space", "p", "p", "space", "Control_L+q"]
# A pattern may take in so many unused bytes. More makes the list shorter, and the program larger.
WASTE = 1500
PATTERN_STEP = 8  # In characters.


@dataclass(frozen=True, order=True)
class Function:
    name: str  # Mangled, without the hash that changes from build to build.
    size: int
    has_run: bool


def symbols_that_run(program: str) -> set[str]:
    with ExitStack() as cleanup:
        desktop = Desktop(cleanup)
        home = cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        profile = Path(home, "profile")
        command = ["dbus-run-session", "--", "valgrind", "--tool=callgrind", "--demangle=no"]
        command += ["--compress-strings=no", f"--callgrind-out-file={profile}", program]
        game = cleanup.enter_context(spawn(command, env=clean_environment(home, desktop.name)))
        if (window := wait_for(desktop.drawn_window, 90, 0.2)) is None:
            raise BenchmarkError("no window appeared")
        for key in KEYS:
            time.sleep(2)
            desktop.perform(key, window)
        game.wait(60)
        return set(re.findall(r"^fn=([^'\n]+)", profile.read_text(), re.MULTILINE))


def functions(program: str, run: set[str]) -> list[Function]:
    listing = subprocess.check_output(["nm", "--print-size", program], text=True)
    found = re.findall(r"^\w+ (\w+) [tT] (_ZN\S+)$", listing, re.MULTILINE)
    return sorted(
        Function(re.sub(r"17h[0-9a-f]{16}E.*", "", symbol), int(size, 16), symbol in run)
        for size, symbol in found
    )


def prefixes(group: list[Function], length: int) -> list[str]:
    """Short beginnings of names, which take in every function that has run, and few others."""
    found = []
    for prefix, members in groupby(group, key=lambda function: function.name[:length]):
        alike = list(members)
        if not any(function.has_run for function in alike):
            continue
        unused = sum(function.size for function in alike if not function.has_run)
        if unused <= WASTE or len(prefix) < length:
            found.append(prefix)
        else:
            found += prefixes(alike, length + PATTERN_STEP)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program")
    program = parser.parse_args().program
    used = prefixes(functions(program, symbols_that_run(program)), 2 * PATTERN_STEP)
    if not used:
        parser.error("the program has no symbols")
    # The standard library is small, and its names have another form.
    patterns = "".join(f".text*.{prefix}*\n" for prefix in ["_R", *used])
    OUTPUT.write_text(
        "/* Written by scripts/order_functions.py. */\n"
        f"SECTIONS {{ .text.hot : {{ *(\n{patterns}) }} }} INSERT BEFORE .text;\n"
    )


if __name__ == "__main__":
    main()
