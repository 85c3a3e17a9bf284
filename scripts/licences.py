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
# Debian keeps these once for all packages: the file's name, and words by which it is known.
COMMON = {"Apache-2.0": OPENINGS["Apache-2.0"], "LGPL-2.1": "Version 2.1, February 1999"}
MIT_TERMS = (
    "Permission is hereby granted"
    + (ROOT / "LICENSE-MIT").read_text().partition("Permission is hereby granted")[2]
)
OUR_FONTS_LICENCE = (ROOT / "assets/fonts/OFL.txt").read_text(encoding="utf-8").strip()
OFL_TERMS = OUR_FONTS_LICENCE[OUR_FONTS_LICENCE.index("This Font Software is licensed") :]
# Fonts that crates build in, with no licence beside them. The notices are from the fonts.
FONTS_IN_CRATES = {
    "Cantarell-Regular.ttf": (
        "Copyright (c) 2009-2011, Understanding Limited\nCopyright (c) 2010-2011, Jakub Steiner"
    ),
}
NOT_BUILT_IN = {"assets", "benches", "examples", "tests"}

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
    return [read(file) for file in files]


def inner_texts(package: Package) -> dict[str, str]:
    """The terms of what a crate has taken from others, by its path in the crate."""
    folder = Path(package["manifest_path"]).parent
    texts = {}
    for file in sorted(folder.glob("*/**/*")):
        path = file.relative_to(folder)
        if path.parts[0] in NOT_BUILT_IN or file.is_dir():
            continue
        if LICENCE_FILE.match(file.name) and file.suffix != ".rs":
            texts[path.parent.as_posix()] = read(file)
        elif file.suffix in {".otf", ".ttf"}:
            if file.name not in FONTS_IN_CRATES:
                sys.exit(f"There is no notice for the font {path} of {package['name']}")
            texts[path.as_posix()] = f"{FONTS_IN_CRATES[file.name]}\n\n{OFL_TERMS}"
    return texts


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()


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
    covered[OUR_FONTS_LICENCE].append("The fonts, which are subsets of Noto Sans CJK SC and TC")
    rust = f"Copyright (c) The Rust Project Contributors\n\n{MIT_TERMS.strip()}"
    covered[rust].append("The Rust standard library (MIT OR Apache-2.0)")
    used, known = crates(target)
    for package in used:
        name = f"{package['name']} {package['version']} ({package['license']})"
        if "MPL" in package["license"]:
            name += f", whose source is at {package['repository']}"
        for text in own_texts(package) or [standard_text(package, known)]:
            covered[text].append(name)
        for path, text in inner_texts(package).items():
            covered[text].append(f"{path}, in {package['name']} {package['version']}")
    return covered


def referred(text: str, folder: str) -> str:
    for file, words in COMMON.items():
        if words in text:
            return f"See {folder}/{file}."
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="such as x86_64-unknown-linux-gnu")
    parser.add_argument("--common", metavar="FOLDER", help="refer to the licences in this folder")
    arguments = parser.parse_args()
    merged: dict[str, list[str]] = defaultdict(list)
    for text, names in sections(arguments.target).items():
        merged[referred(text, arguments.common) if arguments.common else text].extend(names)
    lines = ["Skyblue holds the following work of others. Any time zone data is public domain."]
    for text, names in merged.items():
        lines += ["", "=" * 79, *sorted(set(names)), "-" * 79, text]
    sys.stdout.buffer.write("\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
