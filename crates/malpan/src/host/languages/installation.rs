//! Where a toolchain keeps its files, so that a confined run may read those and little else.

use std::path::{Path, PathBuf};
use std::{env, fs};

use malpan_judge::Language;

use super::recipes::tools_of;
use super::tools::{Tool, real};

/// What belongs to a toolchain in the folder above its `bin`. That folder may be the user's home,
/// or a project with a virtual environment in it, so the rest of it stays closed.
const PARTS: &str = "bin lib lib64 libexec include conf jmods jre release build.txt pyvenv.cfg \
    lib-python lib_pypy ssl";

/// The variables whose folders a toolchain searches.
const SEARCH_PATHS: &str =
    "LD_LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH SDKROOT DEVELOPER_DIR";

/// The paths that a language's tools read, and the variables that they need.
pub fn needs(language: Language) -> (Vec<PathBuf>, Vec<&'static str>) {
    let own = tools_of(language);
    // Rust links with the C compiler.
    let tools = own
        .iter()
        .chain(own.contains(&Tool::Rust).then_some(&Tool::C));
    let paths = tools.clone().flat_map(|&tool| installed_files(tool));
    let variables = tools.flat_map(|tool| tool.variables());
    (paths.chain(searched()).collect(), variables.collect())
}

fn installed_files(tool: Tool) -> Vec<PathBuf> {
    let Ok(command) = tool.locate() else {
        return Vec::new();
    };
    let commands = [real(&command), command];
    let bins = commands.iter().flat_map(|command| command.parent());
    let bins = Vec::from_iter(bins.filter(|bin| bin.ends_with("bin")).map(Path::to_owned));
    let bases = bins.iter().flat_map(|bin| base_of_virtual_python(bin));
    let bins = bins.iter().cloned().chain(bases);
    let roots = bins.filter_map(|bin| Some(bin.parent()?.to_owned()));
    let parts = roots.flat_map(|root| {
        // Go compiles its library from the sources.
        let is_go = tool == Tool::Go && root.join("src/runtime").is_dir();
        let entries = fs::read_dir(root).into_iter().flatten().flatten();
        entries.filter(move |entry| is_go || is_part(&entry.file_name().to_string_lossy()))
    });
    parts.map(|part| part.path()).chain(commands).collect()
}

/// Conda's compilers also have a folder such as `x86_64-conda-linux-gnu`.
fn is_part(name: &str) -> bool {
    PARTS.split(' ').any(|part| part == name) || name.contains("-linux-") && !name.contains('.')
}

fn base_of_virtual_python(bin: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(bin.with_file_name("pyvenv.cfg")).ok()?;
    let mut lines = settings.lines();
    lines.find_map(|line| line.strip_prefix("home = ").map(PathBuf::from))
}

/// Without those that hold the user's own files, as `.` would.
fn searched() -> impl Iterator<Item = PathBuf> {
    let values = SEARCH_PATHS.split(' ').flat_map(env::var_os);
    let own = [
        dirs::home_dir(),
        env::current_dir().ok(),
        Some(env::temp_dir()),
    ];
    let is_apart = move |folder: &PathBuf| {
        folder.is_absolute() && !own.iter().flatten().any(|own| own.starts_with(folder))
    };
    let folders = values.flat_map(|value| Vec::from_iter(env::split_paths(&value)));
    folders.filter(is_apart)
}
