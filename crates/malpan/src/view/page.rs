//! A replay as one HTML file that needs no network.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use malpan_core::Lang;
use malpan_core::replay::Replay;

macro_rules! web_files {
    ($($name:literal),* $(,)?) => {
        concat!($(include_str!(concat!("../../web/", $name))),*)
    };
}

const TEMPLATE: &str = web_files!("page.html");
const STYLE: &str = web_files!("base.css", "board.css", "viewer.css");

/// Each module comes after those that it imports.
const MODULES: &str = web_files!(
    "dom.js",
    "language.js",
    "header.js",
    "cursor.js",
    "fragment.js",
    "keys.js",
    "controls.js",
    "moves.js",
    "stacking-board.js",
    "stacking-scene.js",
    "yut-board.js",
    "yut-scene.js",
    "run-panel.js",
    "comparison.js",
    "viewer.js",
    "page.js",
);

/// `report` is shown above the replay: plain text, a paragraph each.
pub fn html(replay: &Replay, report: &[String], lang: Lang) -> String {
    let report = serde_json::Value::from(report);
    let data = format!(r#"{{"report":{report},"replay":{}}}"#, replay.to_json());
    // Compression keeps the longest game small, and base64 keeps users' text out of the markup.
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(data.as_bytes(), 7);
    TEMPLATE
        .replace("{{lang}}", lang.pick("en", "ko"))
        .replace("{{style}}", STYLE)
        .replace("{{script}}", &script())
        .replace("{{data}}", &STANDARD.encode(packed))
}

/// The modules as one. They then share a scope, so their imports (a line each) are dropped.
fn script() -> String {
    MODULES
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("import "))
        .collect()
}
