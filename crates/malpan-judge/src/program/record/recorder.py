"""Records a Python program's variables. `mod.rs` describes its files.

The program follows this script, with `#0|` before each line. Each edit is a further version with its own number.
"""
import ast
import builtins
import pickle
import sys
from collections import deque
from types import FrameType, ModuleType
from typing import Dict, List, Optional, Tuple

PROGRAM = "<program>"
ROOM, BYTES = 20_000, 16 << 20


def is_learners(value: object) -> bool:
    return type(value).__module__ == "__main__"


def text_of(value: object, around: Tuple[type, ...] = ()) -> str:
    if isinstance(value, int):
        return "%d" % value
    kind = type(value)
    if len(around) > 8 or isinstance(value, (list, deque, tuple, dict, str)) and len(value) > ROOM // 20:
        return "?"
    inside = around + (kind,)
    if isinstance(value, (list, deque, tuple)):
        items = " ".join([text_of(item, inside) for item in value])
        return ("( %s )" if isinstance(value, tuple) else "[ %s ]") % items
    if isinstance(value, dict):
        return "{ %s }" % " ".join([text_of(part, inside) for entry in value.items() for part in entry])
    if isinstance(value, str):
        return '" ' + text_of([ord(letter) for letter in value])
    if not is_learners(value):
        return "?"
    # Inside an object of its own class it gets no fields, so that linked objects come to an end.
    names = () if kind in around else getattr(value, "__dict__", ()) or getattr(kind, "__slots__", ())
    return "< %d %s >" % (id(value), " ".join([name + " " + text_of(getattr(value, name, None), inside) for name in names]))


def scopes(innermost: FrameType) -> List[Tuple[str, Dict[str, object]]]:
    """The variables of the program and of each function under way, outermost first."""
    calls: Dict[str, FrameType] = {}
    frame: Optional[FrameType] = innermost
    while frame:
        if frame.f_code.co_filename == PROGRAM:
            calls.setdefault(frame.f_code.co_name, frame)
        frame = frame.f_back
    functions = [(name + ".", frame.f_locals) for name, frame in calls.items() if name.isidentifier()]
    return [("", innermost.f_globals)] + functions[::-1]


class Recorder:
    def __init__(self) -> None:
        with open("malpan-watch", encoding="utf-8") as watch:
            words = watch.read().split()
        self.edit, _, self.steps, self.clock, self.again, self.ticks = map(int, words[:6])
        self.wanted = set(words[6:])
        self.file = open("malpan-trace", "wb", buffering=0)
        self.last: Dict[str, object] = {}

    def at(self, statement: int, line: int) -> None:
        is_tick = statement in (self.clock, self.again) and self.ticks > 0
        if self.steps > 0 or is_tick:
            self.steps -= 1
            self.ticks -= is_tick
            self.write(self.changes(sys._getframe(1)), statement, line)

    def write(self, changes: str, statement: int, line: int) -> None:
        self.file.write(("%s@%d %d\n" % (changes, statement, line)).encode())
        if self.file.tell() > BYTES:
            self.steps = self.ticks = 0

    def changes(self, innermost: FrameType) -> str:
        lines, seen = [], {}
        for prefix, scope in scopes(innermost):
            for name, value in list(scope.items()):
                if type(value) is int or name[:2] == "__" or self.wanted and prefix + name not in self.wanted:
                    continue
                # A value with several names goes by the outermost.
                if id(value) not in seen and (isinstance(value, (list, deque, tuple, dict)) or is_learners(value)):
                    name = seen[id(value)] = prefix + name
                    if self.has_changed(name, value):
                        text = text_of(value)
                        if len(text) >= ROOM:
                            text, self.last[name] = "", None
                        lines.append("=%s 0 0 %s\n" % (name, text))
        for name in self.last.keys() - seen.values():
            if self.last[name] is not None:
                del self.last[name]
                lines.append("=%s 0 0 \n" % name)
        return "".join(lines)

    def has_changed(self, name: str, value: object) -> bool:
        last = self.last.get(name, "")
        if last is None:  # It was too large.
            return False
        # Pickling is many times quicker than `text_of`, but not every value allows it.
        try:
            self.last[name] = pickle.dumps(value)
        except Exception:
            self.last[name] = text_of(value)
        return self.last[name] != last


def with_calls(tree: ast.Module) -> ast.Module:
    """Puts a call before each statement."""
    count = 0
    for node in ast.walk(tree):
        for field in () if isinstance(node, ast.ClassDef) else ("body", "orelse", "finalbody"):
            old = getattr(node, field, None)
            if not isinstance(old, list):
                continue
            new: List[ast.stmt] = []
            for statement in old:
                is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
                if not is_text and not isinstance(statement, (ast.ImportFrom, ast.Global, ast.Nonlocal)):
                    count += 1
                    call = ast.parse("__malpan__(%d, %d)" % (count, statement.lineno)).body[0]
                    new.append(ast.increment_lineno(call, statement.lineno - 1))
                new.append(statement)
            setattr(node, field, new)
    return tree


def main() -> None:
    recorder = Recorder()
    with open(__file__, encoding="utf-8") as file:
        source = "".join(line.partition("|")[2] for line in file if line.startswith("#%d|" % recorder.edit))
    code = compile(with_calls(ast.parse(source)), PROGRAM, "exec")
    setattr(builtins, "__malpan__", recorder.at)
    program = sys.modules["__main__"] = ModuleType("__main__")
    try:
        exec(code, vars(program))
    except Exception as error:
        call, line = error.__traceback__, 0
        while call:
            line = call.tb_lineno if call.tb_frame.f_code.co_filename == PROGRAM else line
            call = call.tb_next
        recorder.write("", 0, line)
        raise


script = sys.modules[__name__]  # Its globals must outlive its place in `sys.modules`.
main()
