"""Cuts Noto Sans CJK SC and TC down to the characters that the game shows."""

import sys
from pathlib import Path
from typing import NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
# What the keys of Greek and Cyrillic keyboards are marked with.
KEY_MARKS = [*range(0x391, 0x3A2), *range(0x3A3, 0x3AA), 0x401, *range(0x410, 0x430)]
SIGNS = "←↑→↓…—–−‘’“”•□０１２３４５６７８９"


class Face(NamedTuple):
    family: str  # A changed font should not pass for the original.
    place: int  # In the collection.
    languages: list[str]


LANGUAGES = {folder.name for folder in (ASSETS / "text").iterdir()}
FACES = [
    Face("Skyblue Sans", 2, sorted(LANGUAGES - {"zh_hant"})),
    Face("Skyblue Sans TC", 3, ["zh_hant"]),
]


def narrow_punctuation(font: TTFont) -> None:
    """Gives quotes and the ellipsis their Latin shapes. The Chinese ones are a full cell wide."""
    table = font["GSUB"].table
    records = table.FeatureList.FeatureRecord
    proportional = next(record.Feature for record in records if record.FeatureTag == "pwid")
    narrow = table.LookupList.Lookup[proportional.LookupListIndex[0]].SubTable[0]
    shapes = getattr(narrow, "ExtSubTable", narrow).mapping
    for characters in (cmap.cmap for cmap in font["cmap"].tables if cmap.isUnicode()):
        for code in characters.keys() & map(ord, "‘’“”…"):
            characters[code] = shapes.get(characters[code], characters[code])


def cut(source: Path, face: Face, weight: str, characters: set[int]) -> None:
    font = TTFont(source, fontNumber=face.place, recalcTimestamp=False)
    narrow_punctuation(font)
    options = subset.Options(layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14])
    options.notdef_outline = True
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)

    postscript_name = f"{face.family.replace(' ', '')}-{weight}"
    names = {1: face.family, 4: f"{face.family} {weight}", 6: postscript_name}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font["CFF "].cff.fontNames = [postscript_name]
    # The original's line spacing is too loose for menus.
    font["hhea"].ascent, font["hhea"].descent = 1040, -290
    font.save(ASSETS / "fonts" / f"{postscript_name}.otf")


def main() -> None:
    for face in FACES:
        folders = [ASSETS / "text" / language for language in face.languages]
        files = [file for folder in folders for file in folder.glob("*.ftl")]
        messages = "".join(path.read_text(encoding="utf-8") for path in files)
        characters = {*LATIN, *KEY_MARKS, *map(ord, messages + SIGNS)}
        for weight in ("Regular", "Bold"):
            cut(Path(sys.argv[1], f"NotoSansCJK-{weight}.ttc"), face, weight, characters)


if __name__ == "__main__":
    main()
