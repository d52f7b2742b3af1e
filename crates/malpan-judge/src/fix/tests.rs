//! Which edits are offered. Whether they pass is tested with real compilers, in the command's tests.

use malpan_core::Game;
use malpan_core::mistakes::Model;

use super::*;
use crate::language::Language::{self, C, Cpp, Java, Python};
use crate::source::SourceCode;

/// Each edited source, the likeliest first.
fn edited(language: Language, text: &str, mistakes: &[&str]) -> Vec<String> {
    let source = SourceCode::new(text, language);
    let mistakes = mistakes
        .iter()
        .map(|id| Model::parse(Game::DiceYutnori, [id]).unwrap().mistakes()[0]);
    let clues = Clues {
        mistakes: mistakes.collect(),
        ..Clues::default()
    };
    let edits = clues.edits(&Tree::parse(&source).unwrap());
    edits
        .iter()
        .map(|edit| Draft::new(text).with(edit).text())
        .collect()
}

/// `«old¦new»` marks the change.
pub fn sides(marked: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = marked.split(['«', '»']).enumerate();
        parts
            .map(|(index, part)| {
                if index % 2 == 0 {
                    part
                } else {
                    part.split('¦').nth(side).unwrap()
                }
            })
            .collect()
    })
}

#[test]
fn each_kind_of_edit_is_offered_in_every_language_with_braces() {
    for body in [
        "if (a «<¦<=» b) g(a, b);",
        "a = «b¦b + 1»;",
        "a = b« - 1¦»;",
        "g(«a, b¦b, a»);",
        "a = t[«a][b¦b][a»];",
        "a = t[a][«a¦b»];",
        "while (a < b) { «break¦continue»; }",
        "«if¦while» (a < b) a++;",
        "if (a > «101¦1001») return;",
        "t[a][b] = 1;\nf(a, b);«¦\nt[a][b] = 0;»\n",
        "int old = t[a][b];\nt[a][b] = a;\nf(a, b); // deeper«¦\nt[a][b] = old;»\n",
        "int d = t[a][2];\nif (a > b) {\n  d = 3 - d;«¦\n  t[a][2] = d;»\n}",
        "for (int i = 0; i < 4; i++) {\n  int at = t[0][i];«¦\n  if (at == 32) continue;»\n  if (b != 32) f(a, b);\n}",
        "while («1 > 0¦a <= 1000 && (1 > 0)») a++;",
        "while (a < 1000) {\n  «¦a++;\n  »g(b);\n}",
        "for (int i = 0; i < 4; i++) {\n  int old = t[0][i];\n  t[0][i] = b;\n  if (a > b) {\n    «¦t[0][i] = old;\n    »continue;\n  }\n  f(a, b);\n  t[0][i] = old;\n}",
        "a = «¦(»a + 1«¦)» % 4;",
        "g(1, 2);\ng(2, 3);«¦\ng(3, 7);»\ng(4, 5);\ng(5, 7);\ng(7, 8);\ng(8, 1);",
        "if (a == 32) return;\nif («¦b != 32 && »t[0][b] > 0) return;",
        "if (a > b) {\n  f(b, a);«¦\n  return;»\n}\ng(a);",
        "for (int i = 1; i <= b; i++) {\n  if («¦i == 1 && »t[a][0] > 0) a++;\n}",
        "int at = 2;\n\n\n\n\n\n\n\n\n\n\nfor (int i = «0¦at»; i < b; i++) g(i);",
        "int d = t[a][2];\nif (a > b) {\n  d++;«¦\n  t[a][2] = d;»\n}",
        "int x = 0;\nint y = 1;\nt[x][y] = 1;\nt[«a][b¦x][y»] = 2;",
        "switch (a) {\ncase 0:\n  b++;«¦\n  break;»\ncase 1:\n  b--;\n}",
        "if (a > b) {\n  g(a);\n  b = 7;\n} else {\n  g(a);«¦\n  b = 7;»\n}",
        "while (a < 9) {\n  while (b < 9) {\n    if (t[a][b] > 3) break;\n  }«¦\n  if (t[a][b] > 3) break;»\n  a++;\n}",
        "int x = t[a][0];\nif (x > b) {\n  a = 3 - a;«¦\n  x = t[a][0];»\n}",
        "for (int i = 0; i < 4; i++) {\n  int at = t[0][i];«¦\n  if (a == 5 && b == 9) continue;»\n  f(at, b);\n}\nif (a == 5 && b == 9) g();",
    ] {
        for (language, head, tail) in [
            (C, "int t[4][4];\nvoid f(int a, int b) {\n", "\n}"),
            (
                Cpp,
                "vector<vector<int>> t;\nvoid f(int a, int b) {\n",
                "\n}",
            ),
            (
                Java,
                "class M { static int[][] t;\nstatic void f(int a, int b) {\n",
                "\n} }",
            ),
        ] {
            let [slipped, fixed] = sides(&[head, body, tail].concat());
            assert!(
                edited(language, &slipped, &[]).contains(&fixed),
                "{language:?}: {body}"
            );
        }
    }
}

#[test]
fn what_only_one_language_gets_wrong_is_offered_there() {
    for (language, marked) in [
        (Python, "t = «[[0] * n] * n¦[[0] * n for _ in range(n)]»"),
        (
            Python,
            "t = «[[[]] * n] * n¦[[[] for _ in range(n)] for _ in range(n)]»",
        ),
        (Python, "t = [1]\nu = t«¦.copy()»\nu[0] = 2"),
        (Python, "i = 1\nm = t[i« + 1¦»:]"),
        (Python, "for i in t:\n    a = i\n«    ¦»b = a"),
        (Python, "def f(s):\n\ts.append(1)\n\tf(s)«¦\n\ts.pop()»"),
        (Python, "if c == «2¦'2'» or c == '1':\n    pass"),
        (Cpp, "void f(vector<int>«¦&» v) { v.clear(); }"),
        (
            Python,
            "while True:\n    if turn > 1000:\n        break\n    play()«¦\n    turn += 1»",
        ),
        (Python, "t = [1, 2]\nkey = tuple(t)\nseen.get(«t¦key»)"),
        (Python, "t = [1, 2]\nt.reverse«¦()»"),
        (
            Python,
            "for i in t:\n    a = i\n«    ¦»if a:\n«    ¦»    a = 0",
        ),
        (
            Python,
            "for i in range(n):\n    if «¦i == 0 and »a in t:\n        a = 0",
        ),
        (
            Python,
            "x, d = t[0]\nif x:\n    d ^= 1«¦\n    t[0] = (x, d)»",
        ),
        (
            Cpp,
            "void f(int x, int d) {\ntie(x, d) = t[0];\nd = 3 - d;«¦\nt[0] = {x, d};»\n}",
        ),
        (Python, "t[a] += t[b][i:]«¦[::-1]»"),
        (Python, "if at in [22«¦, 24»]:\n    at = 28"),
        (
            Python,
            "def f(a, b):\n    if a == 32:\n        return\n    return «¦b != 32 and »b == a",
        ),
        (
            Cpp,
            "#include <algorithm>\nvoid f(vector<int> v) { if (red) {\n«¦reverse(v.begin(), v.end());\n»put(v); } }",
        ),
        (
            C,
            "void white(int a) {\ng(a);\nh(a);\n}\nvoid red(int a) {\ng(a);«¦\nh(a);»\n}",
        ),
        (Python, "score = [25, 30, 35, 40«¦, 0»]"),
        (C, "int at[4] = {1«¦, 1, 1, 1»};"),
        (
            Cpp,
            "void f() { auto it = g(); reverse(«v.begin()¦it», v.end()); }",
        ),
        (Python, "t = [1, 2]\n«reversed(t)¦t = t[::-1]»"),
        (Python, "if t[0] == «(1, 2)¦[1, 2]»:\n    pass"),
        (
            Python,
            "def f(n):\n    best = 0\n    «f(n - 1)¦best = max(best, f(n - 1))»\n    return best",
        ),
        (Python, "def f(i, again=False):\n    f(i«¦, True»)"),
        (Cpp, "void f(int i, bool again = false) { f(i«¦, true»); }"),
        (Cpp, "void f(int i) { g(v.rbegin(), v.rend()«¦ - i»); }"),
        (Cpp, "int t[«12][12¦13][13»];"),
        (
            Cpp,
            "bool move(int a) { return true; }\nvoid f() {\n  while (1) {\n    «move(1);¦if (move(1)) break;»\n  }\n}",
        ),
        (
            Cpp,
            "const int kSize = 32;\nint t[4];\nvoid f(int a) {\n  for (int i = 0; i < 4; i++) {\n    int at = t[i];«¦\n    if (at == kSize) continue;»\n    if (a != kSize) f(at);\n  }\n}",
        ),
        (
            C,
            "void f(int a) {\n  if (a)\n    «a++;\n    g(a);¦{ a++; g(a); }\n»\n}",
        ),
        (
            Java,
            "class M { void f(Deque<Integer> q) { g(q.«peek¦poll»()); } }",
        ),
        (
            Java,
            "class M { void f() { game: for (;;) { for (;;) { «break¦break game»; } } } }",
        ),
        (
            Java,
            "class M { Piece top(Piece p) { return p.up; } void f(Piece p) { «¦p = »top(p); } }",
        ),
        (
            Java,
            "class M { void f(int i) { int below = g(); g();\n\n\n\n\nheight[0] = i«¦ + below»; } }",
        ),
        (
            Java,
            "class M { void f(Node a) {\na.next.next = new Node();\na.next.next«¦.next» = end;\n} }",
        ),
        (
            Java,
            "class M { void f(Node a, Piece p) {\nif (a.piece == null) {\na.piece = p;\nf(a, p);«¦\na.piece = null;»\n} } }",
        ),
        (
            Python,
            "def f(x, y):\n    if red:\n        for p in t[x][y]:\n            g(p)\n    else:\n        h()«¦\n    t[x][y] = []»",
        ),
        (Python, "i = 1\nm = t[«¦:»i] + t[i + 1:]"),
        (Python, "t = [1]\nn = 1\nif 2 not in «n¦t»:\n    pass"),
        (Python, "«t[i:].clear()¦del t[i:]»"),
        (Python, "u += t[«::-1][i:¦i:][::-1»]"),
        (
            Python,
            "d = t[0]\nif d:\n    t[0] = 0\nelse:\n    t[0] = 1«¦\nd = t[0]»\ng(d)",
        ),
        (
            Python,
            "if n > 3:\n    over = 1\n    g()\nh()\nif n > 3:\n    «¦over = 1\n    »g()",
        ),
        (
            Java,
            "class M { void f(int n) { list.remove(«n¦Integer.valueOf(n)»); } }",
        ),
        (
            Java,
            "class M { int d; void f(M p) { if (blue) {\nint e = turned(p.d);«¦\np.d = e;»\n} } }",
        ),
        (Java, "class M { void f(int j, Integer n) { g(«j¦n»); } }"),
        (Python, "if at in {36, 65«¦, 86»}:\n    at = last[86]"),
        (C, "#define LAST «999¦1000» // turns\nint a;"),
        (
            Java,
            "class M { void f(int[] a) { int[] b = a«¦.clone()»; } }",
        ),
    ] {
        let [slipped, fixed] = sides(marked);
        assert!(edited(language, &slipped, &[]).contains(&fixed), "{marked}");
    }
}

#[test]
fn a_wrong_entry_is_the_first_thing_tried() {
    let scores = "score = [0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35]\n";
    for (mistakes, marked) in [
        (
            &["wrong-score:inner-16:18"][..],
            "a = [14, 16, 18, 20]\nb = [10, 13, «18¦16», 19]".to_owned(),
        ),
        (
            &["wrong-next:19:inner-30"],
            format!("{scores}to = [1, 2, 3, 4, 5, 10, 7, 8, «10¦9», 10, 11]"),
        ),
        (
            &["cell-dropped:30:inner-26"],
            "a = [24, 26, 28]\nb = [30, 28, 27«¦, 26», 25]".to_owned(),
        ),
        (
            &["wrong-next:inner-16:18"],
            format!("{scores}to[5] = 6\nto[6] = 7«¦\nto[7] = 8»\n"),
        ),
        (
            &["cell-repeated:20:25"],
            "b = [20, 22, 24«, 25¦», 25, 30]".to_owned(),
        ),
        (
            &["wrong-score:13:14", "wrong-score:35:36"],
            "a = [10, «14¦13», 16]\nb = [25, 30, «36¦35», 40]".to_owned(),
        ),
    ] {
        let [slipped, fixed] = sides(&marked);
        assert_eq!(edited(Python, &slipped, mistakes)[0], fixed);
    }
}

#[test]
fn strings_and_lines_that_reach_outside_are_left_alone() {
    let kept = [
        "if n > 3:",
        "    os.system('cls' * 2)",
        "f = open(0, buffering=1)",
        "'1 < 2'",
    ];
    let text = format!(
        "n = 2\n{}\n{}\n{}\nprint({}, n - 1)\n",
        kept[0], kept[1], kept[2], kept[3]
    );
    let all = edited(Python, &text, &[]);
    assert!(all.len() > 5);
    for source in all {
        assert!(
            kept.iter().all(|line| source.matches(line).count() == 1),
            "{source}"
        );
    }
}

#[test]
fn edits_that_java_would_refuse_are_not_offered() {
    let text = "class M { int a; M(int b) {\nsuper();\na = b;\n}\nM(int b, int c) {\nthis(b);\na = c;\n}
        void f(int size) { if (a < size) a = t[a]; }
        void g(Node at, int turn) {\nwhile (at != null) {\nat = at.next;\nturn++;\n}\nif (a == -1) a = t[a];\n} }";
    let all = edited(Java, text, &[]);
    assert!(all.len() > 20);
    for source in all {
        let (_, last) = source.split_once("void g").unwrap();
        let refused = ["size", "at != -1", "return -1"];
        assert!(
            source.contains("{\nsuper(")
                && source.contains("{\nthis(")
                && !refused.iter().any(|code| last.contains(code)),
            "{source}"
        );
    }
}

#[test]
fn nobody_writes_minus_zero() {
    let all = edited(Python, "a = t[-1] - 1 + u[0]", &[]);
    assert!(all.iter().any(|source| source.contains("t[0]")));
    assert!(
        !all.iter().any(|source| source.contains("-0")
            || source.contains("- 0")
            || source.contains("- -"))
    );
}

#[test]
fn a_second_edit_is_told_by_the_lines_of_the_learners_own_source() {
    let text = "def f(s):\n    s.append(1)\n    f(s)\n    return 1 < 2\n";
    let with = |draft: &Draft, wanted: &str| {
        let source = SourceCode::new(&draft.text(), Python);
        let edits = Clues::default().edits(&Tree::parse(&source).unwrap());
        edits
            .iter()
            .map(|edit| draft.with(edit))
            .find(|draft| draft.text().contains(wanted))
            .unwrap()
    };
    let changes = with(&with(&Draft::new(text), "f(s)\n    s.pop()"), "1 <= 2").changes();
    let told = Vec::from_iter(
        changes
            .iter()
            .map(|change| (change.line, change.after.as_str())),
    );
    assert_eq!(
        told,
        [(3, "    f(s)\n    s.pop()"), (4, "    return 1 <= 2")]
    );
}

#[test]
fn a_compilers_error_is_laid_to_the_edit_on_that_line() {
    let source = SourceCode::new("int f(int a) {\n  return a <\n 3;\n}", Cpp);
    let tree = Tree::parse(&source).unwrap();
    let copy = switch::copy(&tree, &Clues::default().edits(&tree), true);
    let line = 1 + copy
        .text
        .lines()
        .position(|line| line.contains("malpan-edit 2*"))
        .unwrap();
    for message in [
        format!("a.cpp:{line}:9: error: no"),
        format!("17837(2).cpp:{}:9: error: no", line + 1),
        format!("a.cpp({line}): error C2065"),
    ] {
        assert_eq!(
            switch::blamed(&copy, &format!("a.cpp:1:1: error: elsewhere\n{message}")),
            [2]
        );
    }
}
