#!/usr/bin/env python3
"""Prints the licences of all the crates, fonts and data in the program, as built for a target.

The crates are those of Cargo.lock. Each distinct text is printed once, under all that it covers.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# For a crate that names its licence but ships no text: words by which another's copy is known.
OPENINGS = {
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "BSL-1.0": "Boost Software License - Version 1.0",
    "Unlicense": "This is free and unencumbered software released into the public domain",
}
MIT_TERMS = (
    "Permission is hereby granted"
    + (ROOT / "LICENSE-MIT").read_text().partition("Permission is hereby granted")[2]
)

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.decode()


def crates(target: str) -> tuple[list[Package], list[Package]]:
    """Those that are compiled into the program, and all that the lock file has for the target."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1"))
    known = [package for package in metadata["packages"] if package["source"]]
    return [it for it in known if (it["name"], f"v{it['version']}") in used], known


def own_texts(package: Package) -> list[str]:
    folder = Path(package["manifest_path"]).parent
    files = [path for path in sorted(folder.iterdir()) if LICENCE_FILE.match(path.name)]
    files = [file for path in files for file in ([path] if path.is_file() else path.iterdir())]
    if " OR GPL" in (package["license"] or ""):  # The other choice is the one taken.
        files = [file for file in files if "GPL" not in file.name]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]


def standard_text(package: Package, known: list[Package]) -> str:
    offered = re.split(r" OR | ?/ ?", package["license"] or "")
    for name, opening in OPENINGS.items():
        if name in offered:
            for other in known:
                for text in own_texts(other):
                    if opening in text:
                        return text
    if "MIT" in offered:
        authors = ", ".join(package["authors"]) or f"the authors of {package['name']}"
        return f"Copyright (c) {authors}\n\n{MIT_TERMS.strip()}"
    sys.exit(f"There is no text for the licence of {package['name']}: {package['license']}")


def sections(target: str) -> dict[str, list[str]]:
    """What each text covers."""
    covered: dict[str, list[str]] = defaultdict(list)
    font_licence = (ROOT / "assets/fonts/OFL.txt").read_text(encoding="utf-8").strip()
    covered[font_licence].append("The fonts, which are subsets of Noto Sans CJK SC and TC")
    rust = f"Copyright (c) The Rust Project Contributors\n\n{MIT_TERMS.strip()}"
    covered[rust].append("The Rust standard library (MIT OR Apache-2.0)")
    used, known = crates(target)
    for package in used:
        name = f"{package['name']} {package['version']} ({package['license']})"
        if "MPL" in package["license"]:
            name += f", whose source is at {package['repository']}"
        for text in own_texts(package) or [standard_text(package, known)]:
            covered[text].append(name)
    return covered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="such as x86_64-unknown-linux-gnu")
    parser.add_argument("--apache", metavar="PATH", help="refer to this copy of Apache 2.0")
    arguments = parser.parse_args()
    merged: dict[str, list[str]] = defaultdict(list)
    for text, names in sections(arguments.target).items():
        is_referred = arguments.apache and OPENINGS["Apache-2.0"] in text
        merged[f"See {arguments.apache}." if is_referred else text].extend(names)
    lines = ["Skyblue holds the following work of others. Any time zone data is public domain."]
    for text, names in merged.items():
        lines += ["", "=" * 79, *sorted(set(names)), "-" * 79, text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
