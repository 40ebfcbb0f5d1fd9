"""Write the page and the engine as static files, which any file host can serve. It needs Node's npm."""

import argparse
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import fourplay.commands  # noqa: F401 (It declares them.)
from fourplay.midend.command import COMMANDS

ROOT = Path(__file__).resolve().parents[1]
WEBSITE, PAGE = ROOT / "website", ROOT / "fourplay" / "web" / "static"
PACKAGES = "lib/python3.14/site-packages"  # Where Pyodide looks for them.
# PyYAML has no wheel for a browser. Its wheel for Linux works there without its compiled part.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
NEEDLESS = ("__pycache__", "tests", "*.pyi", "*.h", "*.a", "*.c", "*.pxd", "*linux-gnu.so", "f2py", "bin")
RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# What follows the first position, by the files in each part.
FOLLOWING = {
    "numpy": "numpy/**/*",
    "weights": "fourplay/**/*.npz",
    "english": "wordfreq/data/large_en.*",
    **{name: f"{name}/**/*" for name in ("langcodes", "chardet", "python_calamine", "yaml", "segno")},
}
PYODIDE_NOTICE = """Pyodide is by the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide. It holds Python, whose
licence is below. The frequency tables are Robyn Speer's wordfreq's own files, unchanged."""


def downloads() -> Path:
    """The pinned packages. They are kept for the next build."""
    pins = [WEBSITE / "requirements.txt", WEBSITE / "package.json"]
    folder = ROOT / "build" / f"site-{digest(pin.read_bytes() for pin in pins)}"
    if not (folder / "whole").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        shutil.copy(pins[1], folder)
        npm = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(npm, cwd=folder, check=True, stdout=sys.stderr)
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--no-compile",
            "--ignore-requires-python",
        ]
        wheels = ["--only-binary=:all:", "--python-version=3.14", *(f"--platform={it}" for it in PLATFORMS)]
        subprocess.run(
            [*pip, *wheels, f"--target={folder / 'python'}", f"--requirement={pins[0]}"], check=True
        )
        (folder / "whole").touch()
    return folder


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def files_in(folder: Path, pattern: str = "**/*") -> list[Path]:
    return sorted(path for path in folder.glob(pattern) if path.is_file())


def zipped(files: Iterable[Path], root: Path) -> bytes:
    """The same files give the same bytes, so a player does not download an unchanged part again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(file.relative_to(root).as_posix())
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def compile_everything(downloaded: Path, work: Path) -> None:
    needless, packages = shutil.ignore_patterns(*NEEDLESS), work / PACKAGES
    shutil.copytree(downloaded / "python", packages, ignore=shutil.ignore_patterns(*NEEDLESS, "*.dist-info"))
    shutil.copytree(ROOT / "fourplay", packages / "fourplay", ignore=needless)
    shutil.copytree(ROOT / "wordlists", packages / "fourplay" / "wordlists")
    for unused in ("cli", "tui", "web/static"):
        shutil.rmtree(packages / "fourplay" / unused)
    for file in WEBSITE.glob("*.py"):
        shutil.copy(file, packages)
    (record,) = (downloaded / "python").glob("wordfreq-*.dist-info")  # Its name gives fourplay the version.
    shutil.copytree(record, packages / record.name, ignore=shutil.ignore_patterns("RECORD"))
    shutil.unpack_archive(downloaded / "node_modules" / "pyodide" / "python_stdlib.zip", work / "stdlib")
    shutil.copy(PAGE / "chili.svg", work)
    shutil.copy(WEBSITE / "compile.mjs", downloaded)
    subprocess.run(["node", "compile.mjs", str(work)], cwd=downloaded, check=True)


def write_folder(site: Path, name: str, files: dict[str, bytes]) -> str:
    """Returns its address, which changes whenever its content does."""
    address = f"{name}-{digest(files.values())}/"
    (site / address).mkdir(exist_ok=True)
    for file, content in files.items():
        (site / address / file).write_bytes(content)
    return address


def write_parts(site: Path, work: Path) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Returns each part's address by its name, and by its address the files that stand for it."""
    packages = work / PACKAGES
    tables = {path.name[:8]: f"wordfreq/data/{path.name}" for path in packages.glob("wordfreq/data/large_*")}
    patterns = FOLLOWING | {"languages": "wordfreq/data/small_*"} | tables | {"engine": "**/*"}
    del patterns["large_en"]
    for chinese_only in files_in(packages, "wordfreq/data/jieba*"):
        chinese_only.unlink()
    addresses, entrances = {}, {}
    for name, pattern in patterns.items():
        files = files_in(packages, pattern)
        addresses[name] = write_folder(site, name, {"part.zip": zipped(files, work)}) + "part.zip"
        package = packages / name / "__init__.pyc"
        opened_first = [package] if package in files else files
        entrances[addresses[name]] = [f"/{file.relative_to(work).as_posix()}" for file in opened_first]
        for file in files:
            file.unlink()
    del entrances[addresses["engine"]]
    return addresses, entrances


def notices(downloaded: Path) -> str:
    python = Path(os.__file__).with_name("LICENSE.txt")
    files = {"fourplay": ROOT / "LICENSE", "Python": python}
    files |= {path.stem: path for path in files_in(ROOT / "wordlists", "*-NOTICE.txt")}
    for path in files_in(downloaded / "python", "*.dist-info/**/*"):
        # wordfreq credits the sources of its data in its description.
        is_credits = path.name == "METADATA" and path.parent.name.startswith("wordfreq")
        if is_credits or "licenses" in path.parts or path.name.startswith("LICENSE"):
            files[path.relative_to(downloaded / "python").as_posix()] = path
    texts = (f"===== {title} =====\n\n{path.read_text(encoding='utf-8')}" for title, path in files.items())
    return "\n\n".join([PYODIDE_NOTICE, *texts])


def write_site(site: Path, downloaded: Path, work: Path) -> None:
    pyodide = downloaded / "node_modules" / "pyodide"
    runtime = {name: (pyodide / name).read_bytes() for name in RUNTIME_FILES}
    runtime["python_stdlib.zip"] = zipped(files_in(work / "stdlib"), work / "stdlib")
    runtime_address = write_folder(site, "runtime", runtime)
    addresses, entrances = write_parts(site, work)
    fetched = [content for name, content in runtime.items() if not name.endswith(".mjs")]
    built = {
        "runtime": runtime_address,
        "engine": addresses["engine"],
        "first_bytes": sum(map(len, fetched)) + (site / addresses["engine"]).stat().st_size,
        "following": [addresses[name] for name in FOLLOWING],
        "parts": entrances,
        "background": [name for name, command in COMMANDS.items() if command.background],
    }
    scripts = [path for path in WEBSITE.glob("*.js") if path.name != "service-worker.js"]
    page = {path.name: path.read_bytes() for path in [*files_in(PAGE), *sorted(scripts)]}
    page["built.js"] = f"export const BUILT = {json.dumps(built)};\n".encode()
    page["icon.png"] = (work / "icon.png").read_bytes()
    version = write_folder(site, "page", page)

    front = (
        page["index.html"].decode().replace('href="', f'href="{version}').replace('src="', f'src="{version}')
    )
    head = (WEBSITE / "head.html").read_text(encoding="utf-8").replace("icon.png", f"{version}icon.png")
    write_text(site / "index.html", front.replace("    <title>", f"{head}    <title>"))
    manifest = (WEBSITE / "manifest.json").read_text(encoding="utf-8")
    write_text(site / "manifest.json", manifest.replace("icon.png", f"{version}icon.png"))
    write_text(site / "notices.txt", notices(downloaded))
    offline = [*(version + name for name in page), *(runtime_address + name for name in runtime)]
    offline += [addresses[name] for name in ("engine", *FOLLOWING)]
    on_demand = [address for address in addresses.values() if address not in offline]
    lists = {"VERSION": version, "FILES": offline, "ON_DEMAND": on_demand}
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in lists.items())
    write_text(site / "service-worker.js", constants + (WEBSITE / "service-worker.js").read_text("utf-8"))


def write_text(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")


def build(site: Path) -> None:
    """An earlier build in the folder is replaced, and anything else there is left alone."""
    downloaded = downloads()
    with TemporaryDirectory() as work, TemporaryDirectory() as draft:
        compile_everything(downloaded, Path(work))
        write_site(Path(draft), downloaded, Path(work))
        for old in site.glob("*-" + "[0-9a-f]" * 12):
            shutil.rmtree(old)
        shutil.copytree(draft, site, dirs_exist_ok=True)
    site.chmod(0o755)  # A temporary folder is private.


def main() -> None:
    parser = argparse.ArgumentParser(prog="build-site", description=__doc__)
    parser.add_argument("folder", type=Path)
    site = parser.parse_args().folder
    if not shutil.which("npm"):
        parser.error("npm is not on the PATH. Install Node.js 20 or later.")
    is_a_build = (site / "service-worker.js").exists() and (site / "notices.txt").exists()
    if site.is_file() or (any(site.glob("[!.]*")) and not is_a_build):
        parser.error(f"{site} holds other files. Name a new folder, or one with an earlier build.")
    try:
        build(site)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"The build failed: {error}")
    print(f"Built {site}. To try it: python -m http.server --directory {site}")


if __name__ == "__main__":
    main()
