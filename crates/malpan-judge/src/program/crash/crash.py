"""Finds the index that a Python program dies of. `mod.rs` describes its file.

A call of `malpan_run` follows this script.
"""
import ast
import sys
import traceback
from types import FrameType, ModuleType


def failing_index(source: str, frame: FrameType, line: int, end: object) -> str:
    """`end` is the column at which the failing expression ends, where Python tells that."""

    def value(node: ast.AST) -> object:
        return eval("(%s)" % ast.get_source_segment(source, node), {**frame.f_globals, **frame.f_locals})

    indices = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Subscript) and node.lineno == line]
    # A value is worked out before it is stored.
    for node in sorted(indices, key=lambda own: (isinstance(own.ctx, ast.Store), own.col_offset)):
        # A call could change what it is asked about.
        if end in (None, node.end_col_offset) and not any(isinstance(part, ast.Call) for part in ast.walk(node)):
            try:
                items, index = value(node.value), value(getattr(node.slice, "value") if sys.version_info < (3, 9) else node.slice)
            except Exception:
                continue
            try:
                getattr(items, "__getitem__")(index)
            except LookupError:
                size = "" if isinstance(items, dict) else getattr(items, "__len__")()
                return "%d\n%s\n%r\n%s\n" % (line, ast.get_source_segment(source, node.value), index, size)
            except Exception:
                continue
    return ""


def malpan_run(source: bytes) -> None:
    program = sys.modules["__main__"] = ModuleType("__main__")
    try:
        exec(compile(source.decode(), "<program>", "exec"), vars(program))
    except LookupError as error:
        frame, line = [own for own in traceback.walk_tb(error.__traceback__) if own[0].f_code.co_filename == "<program>"][-1]
        last = [own for own in traceback.extract_tb(error.__traceback__) if own.filename == "<program>"][-1]
        with open("malpan-trace", "w", encoding="utf-8", newline="") as file:
            file.write(failing_index(source.decode(), frame, line, getattr(last, "end_colno", None)))


script = sys.modules[__name__]  # Its globals must outlive its place in `sys.modules`.
