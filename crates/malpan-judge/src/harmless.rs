//! Tells whether a source has nothing but imports and names that are known to be harmless.
//!
//! It is for computers that cannot confine a run. It stops accidents and plain tricks, but in C a
//! determined author can always reach further through memory.

use std::collections::HashSet;

use crate::fix::syntax::{Kind, Node, Tree, Variables};

/// What a language's solutions use. Each is a list of words.
pub struct Vocabulary {
    /// Modules, packages or headers.
    pub imports: &'static str,
    /// The library's functions, types and members.
    pub known: &'static str,
    /// What is not trusted even if the program seems to define it. `f_*` stands for any ending.
    pub refused: &'static str,
}

/// These are harmless with a plain relative path, which stays in the folder of the run.
const OPENERS: &str = "open fopen freopen File FileInputStream FileReader";
/// These can be given a path in place of a stream.
const WRITERS: &str = "PrintWriter PrintStream";

/// The first part of the source that is not known to be harmless.
pub fn first_risk<'t>(tree: &'t Tree<'t>, words: &Vocabulary) -> Option<Node<'t>> {
    let (own, variables) = (own_names(tree), Variables::of(tree));
    let is_known = |word: &str| has(words.known, word);
    let is_trusted = |word: &str| {
        // Python reads `ｏｐｅｎ` as `open`.
        let is_plain = word
            .chars()
            .all(|c| c.is_ascii() || ('가'..='힣').contains(&c));
        is_known(word) || is_plain && own.contains(word) && !has(words.refused, word)
    };
    let is_harmless = |node: Node<'t>| match (node.kind(), node.text()) {
        _ if node.grammar_name() == "ERROR" => false,
        (Kind::Import, text) => is_known_import(text, words),
        // A macro can build any name from parts.
        (Kind::MacroBody, text) => !text.contains("##") && words_in(text).all(is_trusted),
        (Kind::Sign, word) => !has(words.refused, word),
        (Kind::Name | Kind::Type, word) if has(OPENERS, word) => opens_own_file(node),
        (Kind::Type, word) if has(WRITERS, word) => wraps_stream(node),
        // Under another name, a module could be asked for anything.
        (Kind::Name, word)
            if tree.is_python() && has(words.imports, word) && !own.contains(word) =>
        {
            node.role() == "object" || node.is_in(Kind::Call) && is_known(word)
        }
        (Kind::Field, word) if is_of_module(node, words) && tree.is_python() => is_known(word),
        // C calls a library's function without its header, whatever another function's variables are called.
        (Kind::Name, word) if node.role() == "function" && !tree.is_python() => {
            let is_local = || variables.all().any(|variable| variable.name() == word);
            is_trusted(word) && (is_known(word) || variables.named(node).is_some() || !is_local())
        }
        (Kind::Name | Kind::Field | Kind::Type, word) => is_trusted(word),
        _ => true,
    };
    tree.nodes().find(|&node| !is_harmless(node))
}

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace()
        .any(|listed| match listed.strip_suffix('*') {
            Some(start) => word.starts_with(start) && word != "_",
            None => listed == word,
        })
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let code = text.split('"').step_by(2);
    let words = code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
}

/// The names that the program defines. One that it only declares may be the library's.
fn own_names<'t>(tree: &'t Tree<'t>) -> HashSet<&'t str> {
    let defines = |name: &Node<'_>| {
        let mut around = name.ancestors().take_while(|outer| !outer.is(Kind::Block));
        let is_prototype = |outer: Node<'_>| {
            outer.grammar_name() == "function_declarator"
                && outer.enclosing(Kind::Function).is_none()
        };
        let Some(parent) = name.parent() else {
            return false;
        };
        let is_stored = |outer: Node<'_>| outer.role() == "left" && !outer.is_in(Kind::Binary);
        let is_bound = [
            "parameter",
            "preproc_params",
            "declarator",
            "lambda",
            "alias",
            "pattern",
        ];
        match name.kind() {
            Kind::Field if parent.is(Kind::Call) => false,
            Kind::Field if parent.is(Kind::Member) => tree.is_python() && is_stored(parent),
            _ if is_prototype(parent) || parent.grammar_name() == "qualified_identifier" => false,
            _ if matches!(name.role(), "name" | "declarator") => true,
            _ if tree.is_python()
                && around
                    .find(|outer| !outer.is_in(Kind::List))
                    .is_some_and(is_stored) =>
            {
                true
            }
            _ => {
                is_bound
                    .iter()
                    .any(|kind| parent.grammar_name().contains(kind))
                    && !matches!(
                        name.role(),
                        "type" | "value" | "body" | "size" | "default_value"
                    )
            }
        }
    };
    let is_name = |node: &Node<'_>| matches!(node.kind(), Kind::Name | Kind::Field | Kind::Type);
    tree.nodes()
        .filter(is_name)
        .filter(defines)
        .map(Node::text)
        .collect()
}

fn is_known_import(text: &str, words: &Vocabulary) -> bool {
    let text = text.split("//").next().unwrap_or("").trim();
    let is_known = |word| has(words.known, word) || has(words.imports, word);
    match text.split_once(['<', '"']) {
        Some((_, header)) => has(words.imports, header.split(['>', '"']).next().unwrap_or("")),
        None if text.starts_with("package") => true,
        // In Java, each use of a name is checked anyway.
        None if text.ends_with(';') => has(
            words.imports,
            text.trim_start_matches("import")
                .trim_start_matches([' ', '\t'])
                .trim_start_matches("static "),
        ),
        None => {
            let named = Vec::from_iter(words_in(text).filter(|word| !has("import from", word)));
            let takes_all = text.contains('*') && named == ["sys"];
            !takes_all && named.into_iter().all(is_known)
        }
    }
}

fn is_of_module(field: Node<'_>, words: &Vocabulary) -> bool {
    let object = field.parent().and_then(|member| member.child("object"));
    object.is_some_and(|object| has(words.imports, object.text()))
}

fn first_argument(function: Node<'_>) -> Option<Node<'_>> {
    let call = function.parent().filter(|call| call.is(Kind::Call))?;
    call.child("arguments")?.parts().first().copied()
}

fn opens_own_file(function: Node<'_>) -> bool {
    let is_inside = |path: &str| {
        let is_plain = path
            .chars()
            .all(|c| c.is_alphanumeric() || "_-./ ".contains(c));
        path == "/dev/stdin" || is_plain && !path.starts_with('/') && !path.contains("..")
    };
    first_argument(function).is_some_and(|path| {
        path.text() == "0"
            || path.is(Kind::Text) && is_inside(path.text().trim_matches(['"', '\'']))
    })
}

fn wraps_stream(writer: Node<'_>) -> bool {
    let is_stream =
        |text: &str| text == "System.out" || text.starts_with("new ") && text.contains("Writer(");
    first_argument(writer).is_none_or(|argument| is_stream(argument.text()))
}

pub const PYTHON: Vocabulary = Vocabulary {
    imports: "sys collections itertools copy math heapq functools bisect pprint time typing dataclasses enum __future__",
    known: "abs all any bin bool chr dict dir divmod enumerate exit filter float frozenset hash id input int isinstance iter \
        len list map max min next object ord pow print quit range repr reversed round self set sorted str sum super tuple zip \
        Exception IndexError KeyError ValueError EOFError staticmethod classmethod property key reverse end sep \
        append appendleft extend extendleft pop popleft popitem insert remove clear copy deepcopy index count sort rotate \
        get keys values items update setdefault add discard split strip rstrip lstrip join replace find format splitlines \
        stdin stdout stderr buffer read readline readlines write flush setrecursionlimit maxsize time pprint \
        deque defaultdict Counter OrderedDict namedtuple product permutations combinations combinations_with_replacement chain \
        inf ceil floor sqrt heappush heappop heapify lru_cache cache reduce bisect_left bisect_right \
        List Dict Set Tuple Deque Optional dataclass field Enum IntEnum annotations \
        __name__ __init__ __slots__ __repr__ __str__ __eq__ __lt__ __hash__",
    refused: "eval exec compile getattr setattr delattr globals locals vars breakpoint help type sys raw detach \
        __* gi_* cr_* ag_* tb_* f_back f_builtins f_globals f_locals f_code _sys",
};

pub const C: Vocabulary = Vocabulary {
    imports: "bits/stdc++.h algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque \
        functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string tuple \
        unordered_map unordered_set utility vector assert.h ctype.h limits.h math.h memory.h stdbool.h stdint.h stdio.h \
        stdlib.h string.h time.h pch.h stdafx.h",
    known: "for if else while do return int long short char bool unsigned const auto void true false sizeof NULL once warning disable \
        main std ios ios_base cin cout cerr endl stdin stdout stderr EOF INT_MAX INT_MIN ONLINE_JUDGE BOJ LOCAL DEBUG \
        scanf scanf_s printf printf_s fprintf puts putchar getchar setbuf sync_with_stdio tie exit assert malloc calloc free \
        memset memcpy memmove strlen abs max min pow swap sort reverse find fill fill_n copy count rotate for_each accumulate \
        max_element min_element next_permutation distance next prev advance move get make_pair make_tuple to_string stoi back_inserter \
        vector deque list queue priority_queue stack set map unordered_map unordered_set pair tuple array string bitset iterator \
        first second size length empty clear begin end rbegin rend front back top at push pop push_back push_front pop_back \
        pop_front emplace emplace_back emplace_front insert erase resize reserve assign splice substr append greater less",
    refused: "system popen remove rename unlink* rmdir truncate creat open* exec* fork kill* syscall dl* asm __* extern \
        filesystem fstream ofstream ifstream filebuf basic_* chmod chown link symlink socket posix_* _wsystem _popen",
};

pub const JAVA: Vocabulary = Vocabulary {
    imports: "java.util.* java.io.* java.math.* java.awt.Point; java.lang.Math.* java.lang.Integer.* java.lang.System.*",
    known: "java util io var String StringBuilder StringBuffer Integer Long Boolean Character Object Math System Override \
        SuppressWarnings Exception IOException NumberFormatException FileNotFoundException Comparable Comparator Cloneable \
        BufferedReader BufferedWriter InputStreamReader OutputStreamWriter Scanner StringTokenizer Arrays Collections Objects \
        List ArrayList LinkedList Deque ArrayDeque Queue PriorityQueue Stack Vector Map HashMap TreeMap Set HashSet Iterator Point \
        in out err setIn exit arraycopy print println printf write flush close newLine readLine next nextInt nextLine nextToken \
        hasNext hasMoreTokens parseInt valueOf intValue ordinal values MAX_VALUE MIN_VALUE max min abs pow length size isEmpty \
        add addAll addFirst addLast get getFirst getLast set put remove removeAll removeFirst removeLast clear contains containsKey \
        indexOf subList offer offerFirst offerLast poll pollFirst pollLast peek peekFirst peekLast push pop iterator reverse sort \
        fill copyOf asList clone equals hashCode toString append charAt substring split trim toCharArray replace x y \
        stream mapToInt toArray forEach getOrDefault computeIfAbsent of",
    refused: "native File* Path* Runtime Process* Class* Thread Formatter Random* getClass load* getenv Scripting*",
};
