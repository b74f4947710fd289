"""Runs each module here that defines `run(args)`."""

import argparse
import importlib
import os
import pkgutil
import platform
from pathlib import Path


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = {n: importlib.import_module(f"benchmarks.{n}") for n in names if n != "__main__"}
    areas = {name: module for name, module in modules.items() if hasattr(module, "run")}
    parser = argparse.ArgumentParser("make bench ARGS=", description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"of {', '.join(areas)}")
    parser.add_argument("--long", action="store_true", help="add the runs that take minutes")
    for name, module in areas.items():
        if hasattr(module, "add_arguments"):
            module.add_arguments(parser.add_argument_group(name))
    args = parser.parse_args()
    if unknown := set(args.areas) - set(areas):
        parser.error(f"no area {', '.join(sorted(unknown))}: use {', '.join(areas)}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in args.areas or areas:
        print(f"\n## {name}", flush=True)
        areas[name].run(args)


if __name__ == "__main__":
    main()
