"""Runs a Python program on many inputs in one process. `process/server.rs` describes the streams."""
import atexit
import builtins
import os
import sys
from types import CodeType, ModuleType

real_import = builtins.__import__
# Each module that the program can reach, with its variables as they were before it could.
pristine: "dict[ModuleType, dict[str, object]]" = {}


def importing(*arguments: object, **options: object) -> ModuleType:
    module = real_import(*arguments, **options)  # type: ignore[arg-type]
    if module not in pristine:
        pristine[module] = dict(vars(module))
    return module


def restore_modules() -> None:
    for module, old in pristine.items():
        names = vars(module)
        for name in names.keys() - old.keys() if len(names) > len(old) else ():
            # A package gains a name when one of its parts is imported.
            if not isinstance(names[name], ModuleType):
                del names[name]
        names.update(old)


def status_of(code: CodeType, program: str) -> "tuple[int, str]":
    """With the name of the error, if there was one."""
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    streams = sys.stdout, sys.stderr
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, argv=[program])
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, status, name = program, 0, ""
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        status = int(leaving.code not in (None, 0))
    except BaseException as error:
        status, name = 1, type(error).__name__
    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            if thread is not threading.main_thread() and not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout,) + streams:
        if not stream.closed:
            stream.flush()
    # A file that the program left open must close now, and not during the next input.
    vars(main).clear()
    return status, name


def most_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main(program: str) -> None:
    with open(program, "rb") as file:
        code = compile(file.read(), program, "exec")
    # Real files stay behind the real descriptors, for programs that use `open(0)` or `os.read`.
    source, replies, orders = os.dup(0), os.dup(1), os.dup(2)
    sys.stderr = open(os.devnull, "w")
    os.dup2(sys.stderr.fileno(), 2)
    builtins.__import__ = importing
    pristine.update({module: dict(vars(module)) for module in (builtins, sys)})
    depth, status, error = sys.getrecursionlimit(), 0, ""
    while os.write(replies, b"\0malpan %d %d %s\n" % (status, most_memory(), error.encode())) and os.read(orders, 1):
        os.dup2(source, 0)
        os.dup2(replies, 1)
        status, error = status_of(code, program)
        sys.setrecursionlimit(depth)
        restore_modules()
    os._exit(0)


if __name__ == "__main__":
    driver = sys.modules[__name__]  # Its globals must outlive its place in `sys.modules`.
    main(sys.argv[1])
