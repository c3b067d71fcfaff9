"""Runs the judge's Python driver again and again in one interpreter, as if in a new process."""

import builtins
import io
import linecache
import os
import sys
from pathlib import Path

FOLDER = os.getcwd()
BUILT_INS = dict(vars(builtins))
PATH = list(sys.path)


def opened(descriptor: int) -> io.TextIOWrapper:
    raw = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)


def run_driver(*environment: str) -> str:
    """Gives the way in which it ended."""
    for name, _, value in (setting.partition("=") for setting in environment):
        os.environ.pop(name, None)
        if value:
            os.environ[name] = value
    os.chdir(FOLDER)
    linecache.clearcache()
    sys.path = [FOLDER, *PATH]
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
        BUILT_INS["vars"](builtins).update(BUILT_INS)
        output.close()
    return "interrupted"
