//! Precompiles GCC's `bits/stdc++.h`, which otherwise takes most of the time of each build.

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::build::{Build, compile_at};
use super::tools::Tool;
use crate::host::process::Invocation;

const HEADER: &str = "bits/stdc++.h";
const FILES: [(&str, &str); 2] = [("all.h", "#include <bits/stdc++.h>\n"), ("bits/empty", "")];

/// They make the headers read as they did with `-O2`, so that one precompiled file serves all builds.
const AS_IF_OPTIMISED: [&str; 3] = [
    "-D__OPTIMIZE__",
    "-U__NO_INLINE__",
    "-U__SANITIZE_ADDRESS__",
];

/// The work is done once for each compiler, so it is waited for when this is dropped.
#[derive(Default)]
pub struct Headers(Mutex<Option<JoinHandle<()>>>);

impl Headers {
    /// The flags with which `compiler` reads the precompiled header. If there is none yet, the first
    /// copy has it made: a program that is right needs only one build.
    pub fn flags(&self, build: &Build<'_>, compiler: &Invocation) -> Option<Vec<OsString>> {
        let (source, is_copy) = (build.source, build.source.purpose.is_copy());
        source.text.contains(HEADER).then_some(())?;
        let compiler =
            (compiler.clone()).args(["-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch"]);
        let place = build.place_of(
            ("headers", Tool::Cpp),
            (&compiler.arguments, Tool::Cpp.version()),
        )?;
        if place.is_dir() {
            // GCC takes the precompiled file only before any code, and a copy may begin with ours.
            let first = ["-include", HEADER].into_iter().chain(AS_IF_OPTIMISED);
            let first = first.filter(|_| is_copy).map(OsString::from);
            return Some(
                ["-I".into(), place.into()]
                    .into_iter()
                    .chain(first)
                    .collect(),
            );
        }
        let mut maker = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if is_copy && maker.is_none() {
            let permit = build.permit.clone();
            let make = move || _ = compile_at(place, &permit, (Tool::Cpp, compiler), &FILES);
            *maker = thread::Builder::new().spawn(make).ok();
        }
        None
    }
}

impl Drop for Headers {
    fn drop(&mut self) {
        let maker = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let _ = maker.take().map(JoinHandle::join);
    }
}
