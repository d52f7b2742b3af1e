//! Python and JavaScript. Their syntax is checked first, as a compiler would.

use super::{Tool, Workshop};
use crate::judge::process::{Invocation, Limits, MEGABYTE, stack_bytes};
use crate::judge::report::Problem;

/// Programs choose between `/dev/stdin` and a file of their own by asking whether they are on
/// Linux, as on the site. Windows has no `/dev/stdin`.
const AS_ON_LINUX: &str = r#"
const fs = require("fs");
const read = fs.readFileSync;
fs.readFileSync = (file, ...rest) => read(/^\.?\/?dev\/stdin$/.test(file) ? 0 : file, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
"#;

pub fn python(shop: &mut Workshop, tool: Tool) -> Result<Invocation, Problem> {
    let python = Invocation::new(tool.locate()?)
        .args(["-W", "ignore"])
        .env("PYTHONUTF8", "1")
        .env("PYTHONIOENCODING", "utf-8")
        .env("PYTHONUNBUFFERED", "")
        .env("PYTHON_COLORS", "0");
    let mut text = without_encoding_line(&shop.source.text);
    if cfg!(windows) {
        text = (text.replace("'/dev/stdin'", "0")).replace("\"/dev/stdin\"", "0");
    }
    let file = shop.write_source("solution.py", &text)?;
    shop.compile(tool, python.clone().args(["-m", "py_compile"]).arg(&file))?;
    Ok(python.arg(file))
}

/// The copy is UTF-8, whatever a `# coding: cp949` at its top says.
fn without_encoding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let kept = lines.map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { "#\n" } else { line }
    });
    kept.collect()
}

pub fn node(shop: &mut Workshop, limits: Limits) -> Result<Invocation, Problem> {
    let node = Invocation::new(Tool::Node.locate()?);
    let text = shop.source.text.clone();
    let has_imports = (shop.source.code.lines())
        .any(|line| line.starts_with("import ") || line.starts_with("export "));
    // These extensions overrule any `package.json` in a folder above.
    let name = if has_imports {
        "solution.mjs"
    } else {
        "solution.cjs"
    };
    let file = shop.write_source(name, &text)?;
    shop.compile(Tool::Node, node.clone().arg("--check").arg(&file))?;
    // V8 crashes if it is promised more stack than there is.
    let stack = stack_bytes().map(|bytes| (bytes / 8 * 7 / 1024).min(65536));
    Ok(node
        .args(stack.map(|kilobytes| format!("--stack-size={kilobytes}")))
        .arg(format!("--max-old-space-size={}", limits.memory / MEGABYTE))
        .arg("--require")
        .args([shop.write("malpan-preload.cjs", AS_ON_LINUX)?, file])
        // Or `console.log` would colour the answer.
        .env("FORCE_COLOR", "0"))
}
