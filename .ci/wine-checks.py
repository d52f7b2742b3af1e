"""Uses the Windows command under Wine, in the folder that is given. `.ci/wine` sets that up."""
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LEARNERS = ROOT / "crates/malpan/tests/programs/learners/17837"
FOLDER = Path(sys.argv[1])


def write(name: str, text: str) -> None:
    (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_bytes(text.replace("\n", "\r\n").encode("cp949"))


def malpan(arguments: str, status: int) -> str:
    began = time.monotonic()
    # Wine's own processes would keep a pipe open.
    with open(FOLDER.parent / "out", "w+", encoding="utf-8") as out, open(FOLDER.parent / "err", "w+", encoding="utf-8") as err:
        command = ["wine", "malpan.exe", *arguments.split(), "--lang", "en"]
        ran = subprocess.run(command, cwd=FOLDER, stdin=subprocess.DEVNULL, stdout=out, stderr=err, timeout=900)
        print(f"{time.monotonic() - began:5.1f} s  malpan {arguments}", flush=True)
        out.seek(0)
        err.seek(0)
        text = out.read()
        assert ran.returncode == status, (ran.returncode, text, err.read())
        return text


def judge(arguments: str, status: int) -> Any:
    line = malpan(f"judge --json --seed 1 --budget 0 --time-limit 20 --max-time 600 {arguments}", status)
    assert line.isascii(), line
    return json.loads(line)


python, java = ((LEARNERS / name).read_text("utf-8") for name in ("slices.py", "Main.java"))
cpp = (LEARNERS / "cell_lists.cpp").read_text("utf-8")
write("주사위.txt", "5 5 5 5 5 5 5 5 4 3\n")
write("판.txt", (ROOT / "examples/board.txt").read_text())

assert malpan("solve 17825 주사위.txt", 0) == "142\n"
assert "142" in malpan("replay 17825 주사위.txt --text", 0)
malpan("replay 17837 판.txt --html 재생.html", 0)
assert (FOLDER / "재생.html").stat().st_size > 10_000

write("정답.java", java)
line = judge("17837 정답.java", 0)
assert line["program"] == "정답.java" and line["runs"] < line["tried"] and not line["confined"], line

write("이동.py", python.replace("colors[nr][nc] == 1", "colors[nc][nr] == 1"))
line = judge("17837 이동.py --fix-time 300", 1)
assert line["first_wrong"] and "colors[nr][nc] == 1" in line["fix"][0]["after"], line

write("횟수.cpp", cpp.replace("<= 1000", "< 1000"))
line = judge("17837 횟수.cpp --fix-time 300", 1)
assert line["mistakes"] == ["last-turn-999"] and line["fix"], line

write("무한.py", "while True: pass\n")
assert judge("17825 무한.py --input 주사위.txt --time-limit 1 --hint", 1)["verdict"] == "time-limit"

# Runs cannot be confined, so only what is known to be harmless is run from a folder.
mark = FOLDER / "mark"
write("반/가은/17825.py", "print(142)\n")
write("반/나래/17825.py", "print(7)\n")
write("반/다온/17825.py", f"import os\nos.mkdir({'Z:' + str(mark)!r})\n")
grid = malpan("judge 17825 반 --time-limit 20 --input 주사위.txt --csv 표.csv --html 보고서", 2)
assert "1 passed, 1 wrong answer, 1 not judged" in grid and not mark.exists(), grid
assert ",나래," in (FOLDER / "표.csv").read_text("utf-8") and len(os.listdir(FOLDER / "보고서")) == 4

lines = malpan("judge 17825 반\\[가나]*\\*.py --time-limit 20 --input 주사위.txt --json", 1).splitlines()
assert [json.loads(line)["verdict"] for line in lines] == ["passed", "wrong-answer"], lines
