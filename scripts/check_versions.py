"""Run the tests with the lowest versions that pyproject.toml allows, and with the newest Python at hand.

Each run installs the project into a temporary environment, so it needs a network connection.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent.resolve()
PYTHONS = [f"python3.{minor}" for minor in range(20, 10, -1)]


def lowest_versions() -> list[str]:
    """As in "rich==14" for "rich>=14"."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    if unbounded := [each for each in project["dependencies"] if ">=" not in each]:
        raise SystemExit(f"Give these a lowest version in pyproject.toml: {', '.join(unbounded)}")
    return [each.replace(">=", "==") for each in project["dependencies"]]


def newest_python() -> str:
    return next((found for name in PYTHONS if (found := shutil.which(name))), sys.executable)


def tests_pass(python: str, pins: list[str], pytest_arguments: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([python, "-m", "venv", folder], check=True)
        inside = Path(folder, "Scripts" if sys.platform == "win32" else "bin", "python")
        # Wheels only, since installing must need no compiler.
        install = ["pip", "install", "--quiet", "--only-binary", ":all:", "--editable", ".[dev]", *pins]
        test = ["pytest", "--quiet", "--numprocesses", "2", *pytest_arguments]
        return all(
            subprocess.run([inside, "-m", *step], cwd=ROOT).returncode == 0 for step in (install, test)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.")
    parser.add_argument("--only", choices=("lowest", "newest"))
    parser.add_argument(
        "--python", default=newest_python(), help="the newest Python, if it is not on the PATH"
    )
    given, pytest_arguments = parser.parse_known_args()
    runs = {"lowest": (sys.executable, lowest_versions()), "newest": (given.python, [])}
    failed = False
    for name, (python, pins) in runs.items():
        if given.only in (None, name):
            version = subprocess.check_output([python, "--version"], text=True).strip()
            passed = tests_pass(python, pins, pytest_arguments)
            print(f"{name} versions, {version}: {'passed' if passed else 'FAILED'}")
            failed |= not passed
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
