//! Python and JavaScript. Their syntax is checked first, as a compiler would.

use malpan_judge::{Hindrance, MEGABYTE};

use super::build::Build;
use super::tools::Tool;
use crate::host::process::Invocation;
use crate::host::warm;

/// Programs choose between `/dev/stdin` and a file of their own by asking whether they are on
/// Linux, as on the site. Windows has no `/dev/stdin`.
const AS_ON_LINUX: &str = r#"
const fs = require("fs");
const { readFileSync, openSync, createReadStream } = fs;
const isInput = (file) => /^\.?\/?dev\/stdin$/.test(file);
fs.readFileSync = (file, ...rest) => readFileSync(isInput(file) ? 0 : file, ...rest);
fs.openSync = (file, ...rest) => (isInput(file) ? 0 : openSync(file, ...rest));
fs.createReadStream = (file, given) => {
  const options = typeof given === "string" ? { encoding: given } : given;
  return createReadStream(file, isInput(file) ? { ...options, fd: 0, autoClose: false } : options);
};
require("module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
"#;

pub fn python(build: &mut Build<'_>, tool: Tool) -> Result<Invocation, Hindrance> {
    let python = Invocation::new(tool.locate()?)
        .args(["-W", "ignore"])
        .env("PYTHONUTF8", "1")
        .env("PYTHONIOENCODING", "utf-8")
        .env("PYTHONUNBUFFERED", "")
        .env("PYTHON_COLORS", "0");
    let mut text = without_encoding_line(&build.source.text);
    if cfg!(windows) {
        text = (text.replace("'/dev/stdin'", "0")).replace("\"/dev/stdin\"", "0");
    }
    let file = build.write_copy("solution.py", &text)?;
    // A copy that does not compile just fails when it is run.
    if !build.source.purpose.is_copy() {
        build.compile(tool, python.clone().args(["-m", "py_compile"]).arg(&file))?;
    }
    let driver = build.scratch.write("malpan_driver.py", warm::PYTHON)?;
    build.driver = Some(python.clone().arg(driver).arg(&file));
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

pub fn node(build: &mut Build<'_>) -> Result<Invocation, Hindrance> {
    let node = Invocation::new(Tool::Node.locate()?);
    let has_imports = (build.source.text.lines())
        .any(|line| line.starts_with("import ") || line.starts_with("export "));
    // These extensions overrule any `package.json` in a folder above.
    let mut names = ["solution.cjs", "solution.mjs"];
    if has_imports || build.translation.original.ends_with(".mjs") {
        names.reverse();
    }
    let mut check = |name| {
        let file = build.write_copy(name, &build.source.text)?;
        build
            .compile(Tool::Node, node.clone().arg("--check").arg(&file))
            .map(|_| file)
    };
    let file = check(names[0]).or_else(|refusal| check(names[1]).map_err(|_| refusal))?;
    // V8 crashes if it is promised more stack than there is.
    let stack = build.stack.map(|bytes| (bytes / 8 * 7 / 1024).min(65536));
    let node = node
        .args(stack.map(|kilobytes| format!("--stack-size={kilobytes}")))
        .arg(format!(
            "--max-old-space-size={}",
            build.limits.memory / MEGABYTE
        ))
        .arg("--require")
        .arg(build.scratch.write("malpan-preload.cjs", AS_ON_LINUX)?)
        // Or `console.log` would colour the answer.
        .env("FORCE_COLOR", "0");
    if file.ends_with("solution.cjs") {
        let driver = build.scratch.write("malpan-driver.cjs", warm::NODE)?;
        build.driver = Some(node.clone().arg(driver).arg(&file));
    }
    Ok(node.arg(file))
}
