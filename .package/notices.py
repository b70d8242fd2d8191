#!/usr/bin/env python3
"""Writes app/assets/NOTICES.txt: the licence of every font, and of every crate in a released program.

With --check it writes nothing, and fails if that file is out of date. Either way it fails on a licence that
is not known to let us give the program away.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parent.parent
NOTICES: Path = ROOT / "app/assets/NOTICES.txt"
TARGETS: list[str] = [
    "x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "aarch64-apple-darwin", "x86_64-apple-darwin",
    "wasm32-unknown-unknown",
]  # fmt: skip
# Of a choice, the first is taken. Apache comes first because one copy of its text serves for all.
ALLOWED: list[str] = [
    "Apache-2.0", "MIT", "BSD-2-Clause", "BSD-3-Clause", "ISC", "Zlib", "BSL-1.0", "Unicode-3.0", "MPL-2.0",
    "OFL-1.1", "Ubuntu-font-1.0", "CDLA-Permissive-2.0",
]  # fmt: skip
LICENCE_FILE: re.Pattern[str] = re.compile(r"licen[cs]e|copying|copyright|^notice|^ofl|^ufl", re.IGNORECASE)
RULE: str = "=" * 80
HEAD: str = """Linstock holds the fonts and libraries below, each under its own licence. The source
of each library is published unchanged on crates.io, by the name and version given.
"""

Package = dict[str, Any]


def cargo(*words: str) -> str:
    return subprocess.run(["cargo", *words, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.decode()


def shipped_packages() -> list[Package]:
    # One target at a time, or Cargo would give the browser the desktop's features.
    words = ["tree", "--package=linstock", "--edges=normal,no-proc-macro", "--prefix=none"]
    trees = [cargo(*words, f"--target={target}") for target in TARGETS]
    shipped = {tuple(line.split()[:2]) for tree in trees for line in tree.splitlines()}
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    packages: list[Package] = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    return [it for it in packages if it["source"] and (it["name"], f"v{it['version']}") in shipped]


def chosen_licences(package: Package) -> list[str]:
    chosen: list[str] = []
    for choice in (package["license"] or "none").split(" AND "):
        offered = [name.strip(" ()") for name in re.split(" OR |/", choice)]
        allowed = [name for name in ALLOWED if name in offered]
        if not allowed:
            sys.exit(f"{package['name']} is under {package['license']}, which is not known to be allowed.")
        chosen.append(allowed[0])
    return chosen


def text_of(file: Path) -> str:
    return "\n".join(line.rstrip() for line in file.read_text("utf-8", "replace").splitlines()).strip("\n")


def texts(package: Package, apache: str, mit: str) -> list[str]:
    folder, licences = Path(package["manifest_path"]).parent, chosen_licences(package)
    files = sorted(file for file in folder.iterdir() if file.is_file() and LICENCE_FILE.search(file.name))
    fonts = [text_of(file) for file in sorted(folder.glob("fonts/*.txt"))]
    if licences == ["Apache-2.0"] or fonts and "Apache-2.0" in licences:
        return [apache, *fonts, *(text_of(file) for file in files if file.name.upper().startswith("NOTICE"))]
    own = [text for text in map(text_of, files) if "TERMS AND CONDITIONS FOR USE, REPRO" not in text]
    if not own and "MIT" in licences:
        authors = ", ".join(re.sub(" <.*", "", author) for author in package["authors"])
        own = [re.sub("Copyright .*", f"Copyright (c) {authors or 'the authors of ' + package['name']}", mit, count=1)]
    own = own or [f"The terms are at https://spdx.org/licenses/{licence}.html" for licence in licences]
    return [apache, *own] if "Apache-2.0" in licences else own


def notices() -> str:
    _, mit, apache = (part.strip("\n") for part in text_of(ROOT / "LICENSE").split(RULE))
    holders: defaultdict[str, list[str]] = defaultdict(list)
    for file in sorted((ROOT / "app/assets/fonts").glob("LICENSE-*.txt")):
        holders[text_of(file)].append(f"The {file.stem.removeprefix('LICENSE-')} fonts")
    for package in sorted(shipped_packages(), key=lambda package: (package["name"], package["version"])):
        for text in dict.fromkeys(texts(package, apache, mit)):
            holders[text].append(f"{package['name']} {package['version']} ({' AND '.join(chosen_licences(package))})")
    return HEAD + "".join(f"\n{RULE}\n" + "\n".join(names) + f"\n\n{text}\n" for text, names in holders.items())


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        NOTICES.write_text(notices(), "utf-8", newline="\n")
    elif NOTICES.read_text("utf-8") != notices():
        sys.exit("app/assets/NOTICES.txt is out of date: run python3 .package/notices.py")
