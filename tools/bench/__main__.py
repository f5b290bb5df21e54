"""`python run.py bench [PART ...]` prints the figures as Markdown tables."""

import argparse
import os
import platform
from importlib import import_module
from importlib.metadata import version

PARTS = ("frames", "rules", "growth", "starting", "odds", "testing")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py bench")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; the default is all"
    )
    parser.add_argument(
        "--peers", action="store_true", help="install OpenSpiel and Gymnasium, to compare with"
    )
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # Without cached bytecode, every figure that includes an import would be measuring the compiler.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    libraries = ", ".join(f"{name} {version(name)}" for name in ("pygame-ce", "esper", "numpy"))
    print(f"Python {platform.python_version()}, {libraries}; {platform.machine()}, {os.cpu_count()} cores")
    for part in parts:
        print(f"\n| {part.title()} | Measured | Baseline or target |\n|---|---|---|", flush=True)
        for row in import_module(f"tools.bench.{part}").measure():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
