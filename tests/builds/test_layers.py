"""Nothing below cmd/ needs files, processes or longjmp, which WebAssembly lacks."""

import re
import unittest

from tools import BUILD, RENDER, run

OF_THE_SYSTEM = re.compile(
    r"_*(f(d?open|read|write|puts|putc|printf)|open|printf|puts|std(in|out|err)|mkstemp|getenv"
    r"|dlopen|fork|posix_spawnp?|(sig)?(set|long)jmp|exit)(64|_chk)?"
)


def system_calls_in(path):
    listing = run("nm", "--undefined-only", "--format=just-symbols", path)
    names = (name.partition("@")[0] for name in listing.split())
    return {name for name in names if OF_THE_SYSTEM.fullmatch(name)}


class Layers(unittest.TestCase):
    def test_only_the_command_calls_the_system(self):
        self.assertLessEqual({"dlopen", "posix_spawnp", "fwrite"}, system_calls_in(BUILD / RENDER))
        libraries = [*BUILD.glob("src/**/*.a"), *BUILD.glob("render/**/*.a")]
        self.assertLessEqual({"librender.a", "libscene.a"}, {path.name for path in libraries})
        for library in libraries:
            self.assertEqual(system_calls_in(library), set(), library)


if __name__ == "__main__":
    unittest.main()
