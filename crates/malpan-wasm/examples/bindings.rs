//! Writes the JavaScript and the types that go with the module. Usage: `bindings MODULE FOLDER NAME`
//!
//! The `wasm-bindgen` command does the same, but must be installed in exactly the library's
//! version. Here `Cargo.lock` keeps the two in step.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: bindings MODULE FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
