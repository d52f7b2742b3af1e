"""Follows the totals of a Python program. `mod.rs` describes its files.

A call of `malpan_run` follows this script.
"""
import builtins
import sys
from types import ModuleType
from typing import Any, Callable, Dict, Iterable, List, Tuple

BITS, ENTRIES, ADDITIONS, SAMPLES = 20, 500_000, 4000, 2000
LEAST = 1 << BITS

with open("malpan-watch", encoding="utf-8") as watch:
    *numbers, digits = watch.read().split()
waived, since, until = map(int, numbers)
roles, samples = [int(digit) for digit in digits], [0] * len(digits)
trace: List[str] = []
# For each total, what it was before and what was added. And the other way round.
pasts: Dict[int, Tuple[int, int]] = {}
totals: Dict[Tuple[int, int, int], int] = {}
calls = [0]
moment = beginnings = 0


def refuses(test: int) -> bool:
    global moment
    moment += 1
    if moment >= until:
        raise KeyboardInterrupt
    return test != waived or moment < since


def value(number: int) -> int:
    return number >> BITS if number in pasts else number


def extended(addition: int, total: int, added: int) -> int:
    global moment, beginnings
    if not total:
        if not added:
            return 0
        beginnings += 1
        if not beginnings & (beginnings - 1):
            trace.append("! %d\n" % beginnings)
    moment += 1
    if moment >= until:
        raise KeyboardInterrupt
    new = totals.get((addition, total, added))
    if new is None:
        if len(totals) + 1 == ENTRIES:
            raise KeyboardInterrupt
        new = totals[addition, total, added] = ((total >> BITS) + value(added)) << BITS | len(totals) + 1
        pasts[new] = total, added
        trace.append("+ %d %d %d %d\n" % (addition, total % LEAST, added, moment))
    return new


def add(addition: int, left: Any, right: Any) -> Any:
    role = roles[addition]
    if type(left) is not int or type(right) is not int:
        if role == 4 and not samples[addition]:
            # No total is a list, so this addition can be left as it is.
            trace.append("? %d 0 0\n" % addition * 50)
            samples[addition] = SAMPLES
        return left + right
    if role == 1 and left in pasts and 0 <= right < 100:
        return extended(addition, left, right)
    if role == 4:
        samples[addition] += 1
        if samples[addition] <= SAMPLES:
            trace.append("? %d %d %d\n" % (addition, left, right))
        refuses(0)
    if role == 4 or role == 3 and left not in pasts and right not in pasts:
        return left + right
    total, added = (left, right) if role == 1 or role == 3 and left in pasts else (right, left)
    if left < 0 or right < 0 or value(left) + value(right) > 2047:
        return value(left) + value(right)
    return extended(addition, total if total in pasts else extended(addition, 0, total), added)


def subtract(addition: int, left: Any, right: Any) -> Any:
    """Takes back the last score, or corrects it."""
    if type(left) is not int or type(right) is not int:
        return left - right
    if left not in pasts:
        return left - value(right)
    if right < 0:
        return add(addition, left, -right)
    total, added = pasts[left]
    while right and not added:
        total, added = pasts[total]
    if added == right or not right:
        return total if added == right else left
    if right > added or added in pasts:
        return value(left) - value(right)
    return extended(addition, total, added - right)


def enter(addition: int, score: Any) -> None:
    adds = roles[addition] < 3 and type(score) is int and 0 <= score < 100
    calls.append(extended(ADDITIONS + addition, calls[-1], score) if adds else calls[-1])


def leave(entered: None, result: Any) -> Any:
    calls.pop()
    return result


def with_sum(addition: int, call: Callable[..., Any]) -> Any:
    def own_sum(items: Iterable[Any], total: Any = 0) -> Any:
        for item in items:
            total = add(addition, total, item)
        return total

    return call(own_sum)


def malpan_run(source: bytes, pieces: List[Tuple[int, int, int, bytes]]) -> None:
    for addition, start, end, text in reversed(pieces):
        if addition < 0 or roles[addition]:
            source = source[:start] + text + source[end:]
    vars(builtins).update(malpan_add=add, malpan_subtract=subtract, malpan_sum=with_sum, malpan_refuses=refuses)
    vars(builtins).update(malpan_enter=enter, malpan_leave=leave)
    program = sys.modules["__main__"] = ModuleType("__main__")
    try:
        exec(compile(source.decode(), "<program>", "exec"), vars(program))
    finally:
        with open("malpan-trace", "w", encoding="utf-8", newline="") as file:
            file.writelines(trace)


script = sys.modules[__name__]  # Its globals must outlive its place in `sys.modules`.
