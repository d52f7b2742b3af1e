"""Times the lines of a Python program. `mod.rs` describes its file.

A call of `malpan_run` follows this script.
"""
import sys
from time import perf_counter
from types import FrameType, ModuleType
from typing import Any, Dict

EVENTS = 300_000


def malpan_run(source: bytes) -> None:
    times: Dict[int, float] = {}
    line, since, events = 0, perf_counter(), 0

    def enter(frame: FrameType, event: str, value: object) -> Any:
        return count if frame.f_code.co_filename == "<program>" else None

    def count(frame: FrameType, event: str, value: object) -> Any:
        nonlocal line, since, events
        times[line] = times.get(line, 0) + perf_counter() - since
        events += 1
        if events == EVENTS:
            raise KeyboardInterrupt
        running = frame.f_back if event == "return" else frame
        line = running.f_lineno if running and running.f_code.co_filename == "<program>" else 0
        # Importing is slow too, but it is done only once.
        if events == EVENTS // 10:
            times.clear()
        since = perf_counter()
        return count

    program = sys.modules["__main__"] = ModuleType("__main__")
    code = compile(source.decode(), "<program>", "exec")
    sys.settrace(enter)
    try:
        exec(code, vars(program))
    finally:
        sys.settrace(None)
        with open("malpan-trace", "w", encoding="utf-8") as file:
            file.writelines("%d %d\n" % (number, time * 1e6) for number, time in times.items() if number)


script = sys.modules[__name__]  # Its globals must outlive its place in `sys.modules`.
