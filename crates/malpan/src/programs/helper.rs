//! Tells a script that looks after the folder from a solution.

use super::folder::is_among;
use super::names::words_in;

const READS_INPUT: [&str; 8] = [
    "input",
    "stdin",
    "scanf",
    "cin",
    "System.in",
    "readLine",
    "readline",
    "open(0",
];
const KEEPS_HOUSE: [&str; 7] = [
    "README",
    "os.walk",
    "listdir",
    "glob(",
    "readdir",
    "subprocess",
    "setuptools",
];
/// What no solution does, whatever it reads.
const MAKES_FOLDERS: [&str; 3] = ["makedirs", "mkdir", "shutil"];
const HELPERS_NAMES: &str = "gen generate generator scripts tools";

/// `names` begin with the file's own.
pub fn is_helper(names: &[String], text: &str, is_unmarked: bool) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let is_so_named = |name: &String| {
        words_in(name)
            .first()
            .is_some_and(|word| is_among(&word.to_lowercase(), HELPERS_NAMES))
    };
    let is_so_named = names.iter().any(is_so_named);
    names[0].to_lowercase().contains("readme")
        || (is_so_named || has(&KEEPS_HOUSE)) && !has(&READS_INPUT)
        || is_unmarked && has(&MAKES_FOLDERS)
}
