"""Write a libFuzzer dictionary of the short strings in the loader's source: its keys and words.

Usage: write_dictionary.py OUTPUT SOURCE...
"""

import re
import sys
from pathlib import Path

output, *sources = map(Path, sys.argv[1:])
words = {
    word
    for source in sources
    for word in re.findall(rb'[{(,] ?"([^"%\\ ]{1,20})"', source.read_bytes())
}
lines = ('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in sorted(words))
output.write_text("".join(lines))
