"""Runs `main.py` as `python main.py` would. `python.ts` renews the memory and the files for each call."""
import atexit
import errno
import os
import sys
import threading
import traceback
import warnings
from types import CodeType, ModuleType

PROGRAM = "main.py"
# The standard library comes as source, so these would take long to import at every run.
IMPORTED_ONCE = "array bisect collections copy dataclasses heapq itertools math pickle pprint queue random string"

code: CodeType


def open_streams() -> None:
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)


def lacks(name: str) -> None:
    with open("/malpan-lacks", "w", encoding="utf-8") as file:
        file.write(name)


def load() -> None:
    global code
    open_streams()
    warnings.simplefilter("ignore")
    with open(PROGRAM, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except Exception as error:
        sys.stderr.writelines(traceback.format_exception_only(error))
        os._exit(1)
    for name in set(IMPORTED_ONCE.split()).intersection(source.replace(",", " ").split()):
        __import__(name)


def report(error: BaseException) -> None:
    if isinstance(error, ModuleNotFoundError) and error.name:
        lacks(error.name)
    elif isinstance(error, RecursionError) and "Stack overflow" in str(error):
        lacks("stack")
    elif isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        lacks("subprocess")
    traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)


def run_at_once(thread: threading.Thread) -> None:
    """Programs start a thread only to get a larger stack, and then wait for it."""
    lacks("threading")
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


def run(is_warm: bool = False) -> None:
    open_streams()
    sys.argv, status = [PROGRAM], 0
    # The calls that lead here must not count against the program.
    sys.setrecursionlimit(1002)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = PROGRAM
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        if isinstance(leaving.code, int) or leaving.code is None:
            status = leaving.code or 0
        else:
            print(leaving.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        # Of a warm run, only the output counts.
        if not is_warm:
            report(error)
        status = 1
    atexit._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream and not getattr(stream, "closed", True):
            stream.flush()
    # This closes the files that the program has left open.
    vars(main).clear()
    if status and is_warm:
        os.write(1, b" failed")
    elif status:
        os._exit(status)


# This imports all that a traceback needs, which would otherwise be done at every crash.
try:
    [0][1] + 1
except IndexError:
    traceback.format_exc()

setattr(threading.Thread, "start", run_at_once)
setattr(threading.Thread, "join", lambda thread, timeout=None: None)
setattr(threading, "stack_size", lambda size=0: 0)
