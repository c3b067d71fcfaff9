"""Runs the judge's Python driver as a process would. Each run starts from the same snapshot."""

import io
import os
import random
import sys
from pathlib import Path

FOLDER = os.getcwd()


def load_libraries() -> None:
    """Before the snapshot, so that no run waits for them. The page's own modules are no library."""
    sys.path.insert(0, FOLDER)
    sys.dont_write_bytecode = True
    exec("import ast, dis, textwrap, traceback, leetcode; leetcode.supply({})", {})
    for name in ("leetcode", "js", "pyodide_js"):
        sys.modules.pop(name, None)


def opened(descriptor: int) -> io.TextIOWrapper:
    raw = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)


def run_driver(*environment: str) -> str:
    """Gives the way in which it ended."""
    settings = [setting.partition("=") for setting in environment]
    os.environ.update({name: value for name, _, value in settings if value})
    random.seed()
    sys.argv = ["driver.py", "function", "/nowhere"]
    output = opened(1)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, opened(2)
    try:
        driver = Path(FOLDER, "driver.py")
        exec(compile(driver.read_text(), driver, "exec"), {"__name__": "__main__"})
    except SystemExit as leaving:
        return f"exit status {leaving.code or 0}"
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(None)
        output.close()
    return "interrupted"
