//! Which edits are offered. Whether they pass is tested with real compilers, in the command's tests.

use malpan_core::Game;
use malpan_core::mistakes::Model;

use super::rules;
use crate::games::clues::Clues;
use crate::problem::Case;
use crate::program::edit::{Draft, Edit, sides};
use crate::program::guide::Guide;
use crate::program::language::Language::{self, C, Cpp, Java, Python};
use crate::program::source::SourceCode;
use crate::program::switch;
use crate::program::syntax::Variables;

/// The code around the body of a function, in each language that has braces.
const FRAMES: [(Language, &str, &str); 3] = [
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
];

fn clues(game: Game, mistakes: &[malpan_core::mistakes::Mistake]) -> Clues<'_> {
    Clues {
        game,
        mistakes,
        suspects: &[],
        throws_die_away: false,
        overrun: None,
        lines: Vec::new(),
        written: None,
        is_about_last_turn: false,
    }
}

/// The edits for any game, the likeliest first.
fn edits(source: &SourceCode, mistakes: &[&str]) -> Vec<Edit> {
    let named = |id| Model::parse(Game::DiceYutnori, [id]).unwrap().mistakes()[0];
    let mistakes = Vec::from_iter(mistakes.iter().map(named));
    let each = [Game::DiceYutnori, Game::ALL[0]].map(|game| {
        rules::edits(
            source,
            &clues(game, &mistakes),
            &Case::new(game.facts().example, 1),
        )
    });
    each.concat().concat()
}

fn edited(language: Language, text: &str, mistakes: &[&str]) -> Vec<String> {
    let all = edits(&SourceCode::new(text, language), mistakes);
    Vec::from_iter(all.iter().map(|edit| Draft::new(text).with(edit).text()))
}

#[test]
fn each_rule_makes_its_own_example() {
    let of_games = Game::ALL.map(|game| clues(game, &[]).rules());
    for rule in rules::RULES.into_iter().chain(of_games).flatten() {
        let (language, head, tail) = FRAMES[1];
        let [slipped, fixed] = sides(&[head, rule.example, tail].concat());
        let source = SourceCode::new(&slipped, language);
        let tree = source.tree().unwrap();
        let edits = rule.edits(tree, &Variables::of(tree));
        let mut results = edits
            .iter()
            .map(|edit| Draft::new(&slipped).with(edit).text());
        assert!(results.any(|result| result == fixed), "{}", rule.id);
    }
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
        "for (int i = 0; i < 4; i++) {\n  int old = t[0][i];\n  t[0][i] = b;\n  if (a > b) {\n    «¦t[0][i] = old;\n    »continue;\n  }\n  f(a, b);\n  t[0][i] = old;\n}",
        "if (a == 32) return;\nif («¦b != 32 && »t[0][b] > 0) return;",
        "if (a > b) {\n  f(b, a);«¦\n  return;»\n}\ng(a);",
        "int at = 2;\n\n\n\n\n\n\n\n\n\n\nfor (int i = «0¦at»; i < b; i++) g(i);",
        "int d = t[a][2];\nif (a > b) {\n  d++;«¦\n  t[a][2] = d;»\n}",
        "int x = 0;\nint y = 1;\nt[x][y] = 1;\nt[«a][b¦x][y»] = 2;",
        "switch (a) {\ncase 0:\n  b++;«¦\n  break;»\ncase 1:\n  b--;\n}",
        "if (a > b) {\n  g(a);\n  b = 7;\n} else {\n  g(a);«¦\n  b = 7;»\n}",
        "while (a < 9) {\n  while (b < 9) {\n    if (t[a][b] > 3) break;\n  }«¦\n  if (t[a][b] > 3) break;»\n  a++;\n}",
        "int x = t[a][0];\nif (x > b) {\n  a = 3 - a;«¦\n  x = t[a][0];»\n}",
    ] {
        for (language, head, tail) in FRAMES {
            let [slipped, fixed] = sides(&[head, body, tail].concat());
            assert!(
                edited(language, &slipped, &[]).contains(&fixed),
                "{language:?}: {body:?}"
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
        (Python, "def f(s):\n\ts.append(1)\n\tf(s)«¦\n\ts.pop()»"),
        (Python, "if c == «2¦'2'» or c == '1':\n    pass"),
        (Cpp, "void f(vector<int>«¦&» v) { v.clear(); }"),
        (Python, "t = [1, 2]\nkey = tuple(t)\nseen.get(«t¦key»)"),
        (Python, "t = [1, 2]\nt.reverse«¦()»"),
        (
            Python,
            "x, d = t[0]\nif x:\n    d ^= 1«¦\n    t[0] = (x, d)»",
        ),
        (
            Cpp,
            "void f(int x, int d) {\ntie(x, d) = t[0];\nd = 3 - d;«¦\nt[0] = {x, d};»\n}",
        ),
        (Python, "t[a] += t[b][i:]«¦[::-1]»"),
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
        (C, "int at[4] = {1«¦, 1, 1, 1»};"),
        (Python, "t = [1, 2]\n«reversed(t)¦t = t[::-1]»"),
        (Python, "if t[0] == «(1, 2)¦[1, 2]»:\n    pass"),
        (Cpp, "void f(int i) { g(v.rbegin(), v.rend()«¦ - i»); }"),
        (Cpp, "int t[«12][12¦13][13»];"),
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
            "class M { void f(Node a, Piece p) {\nif (a.piece == null) {\na.piece = p;\nf(a, p);«¦\na.piece = null;»\n} } }",
        ),
        (
            Python,
            "def f(x, y):\n    if red:\n        for p in t[x][y]:\n            g(p)\n    else:\n        h()«¦\n    t[x][y] = []»",
        ),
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
        (Java, "class M { void f(int j, Integer n) { g(«j¦n»); } }"),
        (C, "#define LAST «999¦1000» // turns\nint a;"),
        (
            Java,
            "class M { void f(int[] a) { int[] b = a«¦.clone()»; } }",
        ),
    ] {
        let [slipped, fixed] = sides(marked);
        assert!(
            edited(language, &slipped, &[]).contains(&fixed),
            "{marked:?}"
        );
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
fn strings_are_left_alone() {
    let all = edited(
        Python,
        "n = 2\nif n > 3:\n    n = 1\nprint('1 < 2', n - 1)\n",
        &[],
    );
    assert!(all.len() > 5 && all.iter().all(|source| source.contains("'1 < 2'")));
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
        let edits = edits(&source, &[]);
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
    let copy = switch::copy(&source, &edits(&source, &[]), true).unwrap();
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
            switch::blamed(
                &copy.text,
                &format!("a.cpp:1:1: error: elsewhere\n{message}")
            ),
            [2]
        );
    }
}
