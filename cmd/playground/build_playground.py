"""Writes the playground: the WebAssembly module, which the npm package shares, and the page."""

import argparse
import base64
import gzip
import json
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PAGE = HERE / "page"
CROSS_FILE = ROOT / "cmd" / "wasm" / "wasm32.ini"
MODULE = "cmd/wasm/moonphys.wasm"

STYLES = [
    ROOT / "render" / "player" / "minified" / "page.css",
    ROOT / "render" / "player" / "minified" / "controls.css",
    ROOT / "cmd" / "gallery" / "site.css",
    PAGE / "playground.css",
    PAGE / "live" / "live.css",
]


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, check=False, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{command[0]} failed with status {done.returncode}")
    return done.stdout


def pack_module(build: Path) -> str:
    """As a script, which is all that a page may load when it is opened from a file."""
    # Meson reads a cross file's options only once.
    stamp = build / "meson-private" / "cmd_line.txt"
    if not stamp.exists() or stamp.stat().st_mtime < CROSS_FILE.stat().st_mtime:
        shutil.rmtree(build, ignore_errors=True)
        output_of("meson", "setup", "--cross-file", CROSS_FILE, build, ROOT)
    output_of("ninja", "-C", build, MODULE)
    packed = base64.b64encode(gzip.compress((build / MODULE).read_bytes(), mtime=0)).decode()
    compiler = output_of("clang-16", "-dumpversion").strip()
    tools = f"clang {compiler}, zlib {zlib.ZLIB_RUNTIME_VERSION}"
    return f'/* Made by {tools} */\nwindow.moonphysModule = "{packed}";\n'


def bundle_script() -> str:
    """One plain script, since such a page cannot import modules either."""
    esbuild = ["esbuild", "--bundle", "--minify", "--target=es2022"]
    worker = json.dumps('"use strict";' + output_of(*esbuild, PAGE / "worker.js"))
    script = output_of(*esbuild, PAGE / "main.js", f"--define:WORKER_SOURCE={worker}")
    return (
        f'/* Made by esbuild {output_of("esbuild", "--version").strip()} */\n"use strict";{script}'
    )


def describe(renderer: Path, scene: Path) -> dict[str, str]:
    text = scene.read_text(encoding="utf-8")
    plain_title = re.search(r'^title = "?([^"{$\n]+)"?$', text, re.MULTILINE)
    return {
        "name": scene.stem,
        "title": plain_title[1] if plain_title else scene.stem.capitalize(),
        "text": text,
        "hash": output_of(renderer, "--quiet", "--format", "hash", scene).strip(),
    }


def build_page(renderer: Path, scenes: list[Path]) -> str:
    catalogue = [describe(renderer, scene) for scene in scenes]
    return Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        style="".join(style.read_text(encoding="utf-8") for style in STYLES),
        catalogue=json.dumps(catalogue, ensure_ascii=False, indent=1).replace("<", "\\u003c"),
    )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renderer", type=Path, required=True, help="the native moonphys-render")
    parser.add_argument("--build", type=Path, required=True, help="where to compile the module")
    parser.add_argument("--scenes", type=Path, nargs="+", required=True)
    parser.add_argument("--output", type=Path, required=True, help="a directory")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    if not all(map(shutil.which, ["clang-16", "wasm-ld-16", "llvm-ar", "esbuild"])):
        sys.exit("The playground's build needs packages that tests/run installs.")
    files = {
        "module.js": pack_module(arguments.build),
        "playground.js": bundle_script(),
        "index.html": build_page(arguments.renderer.resolve(), arguments.scenes),
    }
    arguments.output.mkdir(exist_ok=True)
    for name, content in files.items():
        (arguments.output / name).write_bytes(content.encode())


if __name__ == "__main__":
    main()
