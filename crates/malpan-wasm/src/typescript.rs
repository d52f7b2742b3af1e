//! Holds the pages' types to the Rust ones. `UPDATE=1 cargo test` writes them again.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::dice::Played;
use crate::judge::{Answer, News, Order, Task};
use crate::refusal::Reply;
use crate::replies::{Exhibit, Listing, Solved};

const PATH: &str = "../../web/generated/types.ts";

/// Each named type that was met, with all that it uses.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_some()
            && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_generated_types_are_fresh() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<malpan_judge::Report>();
    all.visit::<malpan_core::replay::Run>();
    all.visit::<malpan_core::replay::Scene>();
    all.visit::<Reply<Solved>>();
    all.visit::<Solved>();
    all.visit::<Listing>();
    all.visit::<Exhibit>();
    all.visit::<Played>();
    all.visit::<Order>();
    all.visit::<News>();
    all.visit::<Task>();
    all.visit::<Answer>();
    let types: String = all
        .1
        .values()
        .map(|declaration| format!("\nexport {declaration}\n"))
        .collect();
    let text = format!(
        "// Generated from the Rust types by `UPDATE=1 cargo test -p malpan-wasm`.\n{types}"
    );
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(PATH).unwrap() == text,
        "{PATH} is out of date"
    );
}
