//! Errors that another compiler has and the site's GCC may not.

use crate::run::host::Gap;

/// What the host's compiler is.
#[derive(Clone, Copy, PartialEq)]
pub enum Compiler {
    Gcc,
    Other,
    /// Clang for WebAssembly, which has no exceptions or threads, and few system functions.
    InPage,
}

const IN_PAGE: [(&str, Gap); 3] = [
    ("exceptions disabled", Gap::Exceptions),
    ("thread", Gap::Threads),
    ("wasm-ld: ", Gap::Function),
];

const ELSEWHERE: [(&str, Gap); 9] = [
    ("file not found", Gap::Header),
    ("Cannot open include file", Gap::Header),
    ("' is ambiguous", Gap::NameIsTaken),
    ("ambiguous symbol", Gap::NameIsTaken),
    ("variable-sized object", Gap::OnlyGcc),
    ("__gnu_", Gap::OnlyGcc),
    ("'__", Gap::OnlyGcc),
    ("/usr/include/", Gap::OtherLibrary),
    ("/include/c++/", Gap::OtherLibrary),
];

pub fn gap(error: &str, compiler: Compiler) -> Option<Gap> {
    let in_page = IN_PAGE.iter().filter(|_| compiler == Compiler::InPage);
    let mut gaps = in_page.chain(ELSEWHERE.iter().filter(|_| compiler != Compiler::Gcc));
    gaps.find(|(words, _)| error.contains(words))
        .map(|&(_, gap)| gap)
}

#[test]
fn only_the_learners_own_errors_are_compile_errors() {
    let ambiguous = "a.cpp:3:9: error: reference to 'stack' is ambiguous";
    for (error, compiler, expected) in [
        (
            "a.cpp:3:9: error: expected ';' after expression",
            Compiler::InPage,
            None,
        ),
        (
            "a.cpp:3:9: error: use of undeclared identifier 'nx'",
            Compiler::Other,
            None,
        ),
        (
            "a.cpp:3:9: error: use of undeclared identifier 'thread'",
            Compiler::Other,
            None,
        ),
        (
            "a.cpp:3:9: error: use of undeclared identifier '__lg'",
            Compiler::Other,
            Some(Gap::OnlyGcc),
        ),
        (
            "wasm-ld: error: a.o: undefined symbol: fork",
            Compiler::InPage,
            Some(Gap::Function),
        ),
        (ambiguous, Compiler::Other, Some(Gap::NameIsTaken)),
        (ambiguous, Compiler::Gcc, None),
    ] {
        assert_eq!(gap(error, compiler), expected, "{error}");
    }
}
