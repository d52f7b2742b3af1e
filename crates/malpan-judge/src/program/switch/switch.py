"""Runs a Python program with one edit. `mod.rs` describes its file.

A call of `malpan_run` follows this script.
"""
import sys
from types import FrameType
from typing import Any, Tuple

Splice = Tuple[int, int, bytes]


def malpan_run(source: bytes, edits: Tuple[Tuple[Splice, ...], ...]) -> None:
    with open("malpan-watch", encoding="utf-8") as watch:
        edit, steps = map(int, watch.read().split())
    for start, end, text in sorted(edits[edit], reverse=True):
        source = source[:start] + text + source[end:]
    code, set_trace, names = compile(source.decode(), "<program>", "exec"), sys.settrace, globals()

    def count(frame: FrameType, event: str, value: object) -> Any:
        nonlocal steps
        # A library may take any number of steps, as `dataclasses` does.
        if event == "call" and frame.f_code.co_filename != "<program>":
            return None
        steps -= 1
        if steps == 0:
            raise KeyboardInterrupt
        return count

    for name in ("sys", "FrameType", "Any", "Tuple", "Splice"):
        del names[name]
    set_trace(count if steps > 0 else None)
    try:
        exec(code, names)
    finally:
        set_trace(None)
