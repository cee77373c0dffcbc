"""Writes the playground: the engine and the gallery's scenes as WebAssembly, and the page."""

import argparse
import base64
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Template

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PAGE = HERE / "page"

STYLES = [
    ROOT / "render" / "player" / "minified" / "page.css",
    ROOT / "render" / "player" / "minified" / "controls.css",
    ROOT / "cmd" / "gallery" / "site.css",
    PAGE / "playground.css",
]

CLANG = ["clang", "--target=wasm32-wasi", "-std=c17", "-O2", "-ffp-contract=off", "-fno-math-errno"]
# With no start-up code nothing of WASI is linked, and so nothing is imported. The stack comes
# first so that an overflow traps.
LINKING = ["-nostartfiles", "-Wl,--no-entry,--strip-debug,--stack-first,-z,stack-size=262144"]


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, check=False, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed with status {done.returncode}")
    return done.stdout


def compile_module(arguments: argparse.Namespace, scratch: Path) -> bytes:
    tables = scratch / "scenes.c"
    tables.write_text(output_of(arguments.tables.resolve(), *arguments.scenes), encoding="utf-8")
    sources = [*arguments.sources, tables]
    objects = [scratch / f"{index}.o" for index in range(len(sources))]
    folders = [ROOT / folder for folder in arguments.include]
    flags = [f'-DMOONPHYS_VERSION="{arguments.version}"', *(f"-I{folder}" for folder in folders)]

    def compile_one(source: Path, target: Path) -> None:
        output_of(*CLANG, *flags, "-c", source, "-o", target)

    with ThreadPoolExecutor() as pool:
        list(pool.map(compile_one, sources, objects))
    output_of(*CLANG, *LINKING, *objects, "-o", scratch / "moonphys.wasm")
    return (scratch / "moonphys.wasm").read_bytes()


def first_match(pattern: str, text: str) -> re.Match[str]:
    return re.search(pattern, text, re.DOTALL) or sys.exit(f"a replay lacks {pattern}")


def describe(renderer: Path, scene: Path) -> dict[str, object]:
    """Takes a scene's words and view from its replay, so that the two look alike."""
    replay = output_of(renderer, "--format", "html", scene)
    caption = first_match("<figcaption>\\s*<h1>(.*?)</h1>\\s*<p>(.*?)</p>", replay)
    data = json.loads(first_match('<script type="application/json">(.*?)</script>', replay)[1])
    stage = first_match('<svg width="([0-9.]+)" height="([0-9.]+)"', replay)
    width, height = (float(pixels) / data["scale"] for pixels in stage.groups())
    left, top = data["origin"]
    view = {"x": left + width / 2, "y": top - height / 2, "width": width, "height": height}
    return {
        "name": scene.stem,
        "title": html.unescape(caption[1]),
        "description": html.unescape(caption[2]),
        "hash": output_of(renderer, "--format", "hash", scene).strip(),
        "view": {key: round(value, 4) for key, value in view.items()},
    }


def bundle_script() -> bytes:
    """One plain script, since a page that is opened from a file cannot import modules."""
    banner = f'/* esbuild {output_of("esbuild", "--version").strip()} */"use strict";'
    flags = ["--bundle", "--minify", "--target=es2022", f"--banner:js={banner}"]
    return output_of("esbuild", PAGE / "main.js", *flags).encode()


def build_page(arguments: argparse.Namespace) -> bytes:
    catalogue = [describe(arguments.renderer.resolve(), scene) for scene in arguments.scenes]
    page = Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        style="".join(style.read_text(encoding="utf-8") for style in STYLES),
        catalogue=json.dumps(catalogue, ensure_ascii=False, indent=1).replace("<", "\\u003c"),
    )
    return page.encode()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renderer", type=Path, required=True, help="moonphys-render")
    parser.add_argument("--tables", type=Path, required=True, help="playground-tables")
    parser.add_argument("--version", required=True)
    parser.add_argument("--include", nargs="+", required=True, help="from the project's root")
    parser.add_argument("--sources", type=Path, nargs="+", required=True)
    parser.add_argument("--scenes", type=Path, nargs="+", required=True)
    parser.add_argument("--output", type=Path, required=True, help="a directory")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    if not shutil.which("clang") or not shutil.which("esbuild"):
        sys.exit("Install Debian's clang, lld, wasi-libc, libclang-rt-dev-wasm32 and esbuild.")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        module = compile_module(arguments, scratch)
        files = {
            "moonphys.wasm": module,
            "embedded.js": b'window.moonphysModule = "%s";\n' % base64.b64encode(module),
            "playground.js": bundle_script(),
            "index.html": build_page(arguments),
        }
    arguments.output.mkdir(exist_ok=True)
    for name, content in files.items():
        (arguments.output / name).write_bytes(content)


if __name__ == "__main__":
    main()
