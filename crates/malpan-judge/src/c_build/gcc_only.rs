//! Rewrites what G++ takes and Clang does not. Every line keeps its number.

/// None if `message` speaks of nothing that can be rewritten.
pub fn rewritten(text: &str, message: &str) -> Option<String> {
    with_int_main(text, message).or_else(|| with_zeroed_arrays(text, message))
}

/// `main() {` with no type.
fn with_int_main(text: &str, message: &str) -> Option<String> {
    let mut previous = "";
    let lines = text.split_inclusive('\n').map(|line| {
        let is_main = (line.trim_start().strip_prefix("main"))
            .is_some_and(|rest| rest.trim_start().starts_with('('));
        let has_type =
            previous.ends_with(|c: char| c.is_alphanumeric()) && !previous.contains(['#', '/']);
        previous = Some(line.trim())
            .filter(|line| !line.is_empty())
            .unwrap_or(previous);
        [if is_main && !has_type { "int " } else { "" }, line].concat()
    });
    Some(String::from_iter(lines))
        .filter(|new| new != text && message.contains("type specifier is required"))
}

/// `int board[n][n] = {0};`, where `n` is no constant.
fn with_zeroed_arrays(text: &str, message: &str) -> Option<String> {
    let refused = message.lines().filter_map(|error| {
        let (place, _) = error.split_once(": error: variable-sized object may not be init")?;
        place.rsplit(':').nth(1)?.parse::<usize>().ok()
    });
    let refused = Vec::from_iter(refused);
    let mut number = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        // A recording copy begins its count again.
        number = if line == "#line 1\n" { 0 } else { number + 1 };
        let statements = line.split_inclusive(';');
        let rewritten = |statement: &str| {
            (with_memset(statement).filter(|_| refused.contains(&number)))
                .unwrap_or(statement.into())
        };
        String::from_iter(statements.map(rewritten))
    });
    Some(String::from_iter(lines)).filter(|new| new != text)
}

fn with_memset(statement: &str) -> Option<String> {
    let (declaration, value) = statement.strip_suffix(';')?.split_once('=')?;
    let is_zero = value.trim().starts_with('{')
        && (value.replace("false", "").chars()).all(|c| "{0,} \t".contains(c));
    let (start, _) = declaration.split_once('[')?;
    let (kind, name) = start.trim().rsplit_once(' ')?;
    let is_plain = |word: &str| {
        "bool char int long short unsigned"
            .split(' ')
            .any(|own| own == word)
    };
    (is_zero && !declaration.contains(',') && kind.split_whitespace().all(is_plain))
        .then(|| format!("{declaration}; __builtin_memset({name}, 0, sizeof {name});"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zeroed(line: &str) -> Option<String> {
        let error = "a.cpp:2:9: error: variable-sized object may not be initialized";
        rewritten(&format!("int a[3] = {{0}};\n{line}"), error)
    }

    #[test]
    fn a_bare_main_gets_its_type() {
        let error = "a.cpp:2:1: error: a type specifier is required for all declarations";
        assert_eq!(
            rewritten("int n;\nmain ()\n{}", error).unwrap(),
            "int n;\nint main ()\n{}"
        );
        assert_eq!(rewritten("f();\nsigned\nmain() {}", error), None);
    }

    #[test]
    fn only_zeros_on_the_refused_line_become_a_statement() {
        assert_eq!(
            zeroed("f(); bool b[n][n] = { false, }; // seen").unwrap(),
            "int a[3] = {0};\nf(); bool b[n][n] ; __builtin_memset(b, 0, sizeof b); // seen"
        );
        for kept in [
            "int b[n] = {1};",
            "int c[n], b[n] = {};",
            "string b[n] = {};",
        ] {
            assert_eq!(zeroed(kept), None, "{kept}");
        }
    }
}
