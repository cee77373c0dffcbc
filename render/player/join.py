#!/usr/bin/env python3
"""Joins style sheets, or JavaScript modules given in order of need, into one small file.

Building moonphys-render must not need Node.js, so this does only what our own sources call for:
it drops imports, comments and indentation, and leaves the code as it is.
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

BLOCK_COMMENT = re.compile(r"/\*.*?\*/ ?", re.DOTALL)
LINE_COMMENT = re.compile(r"^\s*//.*$", re.MULTILINE)
IMPORT = re.compile(r"^import .*?;$", re.MULTILINE | re.DOTALL)
EXPORT = re.compile(r"^export ", re.MULTILINE)
TOP_LEVEL_NAME = re.compile(r"^(?:const|let|class|(?:async )?function) (\w+)", re.MULTILINE)


def join_scripts(text: str) -> str:
    for pattern in (BLOCK_COMMENT, LINE_COMMENT, IMPORT, EXPORT):
        text = pattern.sub("", text)
    for name, count in Counter(TOP_LEVEL_NAME.findall(text)).items():
        if count > 1:
            sys.exit(f"join.py: two modules define {name}, and they share one scope once joined")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    code = re.sub(r"(?<=[{(,;])\n|\n(?=[})])", "", "\n".join(lines))
    return f'(() => {{"use strict";{code}}})();\n'


def join_styles(text: str) -> str:
    text = re.sub(r"\s+", " ", BLOCK_COMMENT.sub("", text))
    text = re.sub(r" ?([{};,>]) ?", r"\1", text)
    return text.replace(": ", ":").replace(";}", "}").strip() + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("sources", type=Path, nargs="+")
    arguments = parser.parse_args()
    text = "\n".join(source.read_text(encoding="utf-8") for source in arguments.sources)
    joined = join_styles(text) if arguments.output.suffix == ".css" else join_scripts(text)
    if "</" in joined or "<!--" in joined:
        sys.exit('join.py: "</" or "<!--" would break the element that holds this in a page')
    arguments.output.write_text(joined, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
