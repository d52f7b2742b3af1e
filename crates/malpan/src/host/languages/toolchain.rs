//! What a verdict owes to this computer: a language's tools, and malpan itself.

use std::env;
use std::path::PathBuf;

use malpan_core::Text;
use malpan_judge::Language;

use super::recipes::tools_of;
use crate::wording::errors;

/// A value that is different once any of that has changed.
pub fn toolchain(language: Language) -> impl std::hash::Hash {
    let tools = tools_of(language);
    let files = tools
        .iter()
        .flat_map(|tool| tool.locate())
        .chain(env::current_exe());
    (
        env!("CARGO_PKG_VERSION"),
        Vec::from_iter(files.map(stamp)),
        Vec::from_iter(tools.iter().map(|tool| tool.version())),
        Vec::from_iter(tools[0].variables().map(env::var_os)),
    )
}

/// Two builds of a tool may have one version, so its file is compared too.
pub(super) fn stamp(path: PathBuf) -> impl std::hash::Hash {
    let data = path.metadata().ok();
    (path, data.map(|data| (data.len(), data.modified().ok())))
}

pub fn release(language: Language) -> Option<u32> {
    tools_of(language)[0].release()
}

/// For someone whose tools do not work.
pub fn described(language: Language) -> Text {
    let tools = tools_of(language);
    let paths = tools
        .iter()
        .flat_map(|tool| tool.locate())
        .map(|path| path.display().to_string());
    let places = errors::check_tools(Text::join(paths, ", "), env::temp_dir().display());
    Text::join([places].into_iter().chain(tools[0].suspects()), " ")
}
