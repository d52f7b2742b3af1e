"""Runs a Python program with one edit. `mod.rs` describes its file.

A call of `malpan_run` follows this script.
"""
import sys
from itertools import repeat
from types import CodeType, ModuleType

# A call or a round of a loop counts as so many steps.
WEIGHT = 6
MOST_KEPT = 1000


def malpan_run(
    source: bytes,
    edits: "tuple[tuple[tuple[int, int, bytes], ...], ...]",
    counters: "tuple[tuple[int, int, bytes], ...]",
    starts: "tuple[int, ...]",
) -> None:
    """The statements that begin at `starts` are compiled one by one, so that a warm run can reuse those without an edit."""
    with open("malpan-watch", "rb") as watch:
        edit, steps = map(int, watch.read().split())
    changes = edits[edit]
    is_free = [all(not start < at <= end for start, end, _ in changes) for at, _, _ in counters]
    free = [own for own, is_kept in zip(counters, is_free) if is_kept]
    splices = sorted(free + sorted(changes), key=lambda own: own[:2])[::-1]
    kept = vars(sys.modules.setdefault("malpan_compiled", ModuleType(""))).setdefault("codes", {})
    if len(kept) > MOST_KEPT:
        kept.clear()

    def edited(first: int, last: int) -> bytes:
        text = source[first:last]
        for start, end, new in splices:
            if first <= start < last:
                text = text[: start - first] + new + text[end - first :]
        return text

    def compiled(text: bytes) -> CodeType:
        if text not in kept:
            kept[text] = compile(text.decode(), "<program>", "exec")
        code: CodeType = kept[text]
        return code

    ends = starts + (len(source) + 1,)
    try:
        codes = [compiled(edited(first, last)) for first, last in zip((0,) + starts, ends)]
    except IndentationError:  # The edit has moved a statement into the one before.
        codes = [compiled(edited(0, ends[-1]))]
    names = globals()
    step = (repeat(None, steps // WEIGHT) if steps else repeat(None)).__next__
    for name in ("sys", "repeat", "CodeType", "ModuleType", "WEIGHT", "MOST_KEPT"):
        del names[name]
    names["__malpan_step__"] = step
    for code in codes:
        exec(code, names)
