//! The drivers that run many inputs in one process. `process/server.rs` says how they are spoken to.

use std::fs::File;
use std::sync::Arc;

use malpan_judge::{Execution, Limits};

use super::process::{Invocation, Server, Workplace};

pub const PYTHON: &str = include_str!("driver.py");
pub const NODE: &str = include_str!("driver.cjs");
pub const C: &str = include_str!("driver.c");
pub const JAVA: [(&str, &str); 2] = [
    ("Driver.java", include_str!("Driver.java")),
    ("ClassFile.java", include_str!("ClassFile.java")),
];

/// The file in a workplace that is a run's standard input. Some programs open this relative path.
pub const STDIN: &str = "dev/stdin";

/// A driver in its folder. It is started again if a run has ended it.
pub struct Warm {
    driver: Invocation,
    workplace: Arc<Workplace>,
    server: Option<Server>,
}

impl Warm {
    pub fn new(driver: Invocation, workplace: Arc<Workplace>) -> Self {
        Self {
            driver,
            workplace,
            server: None,
        }
    }

    /// None if it does not start. The file `STDIN` must exist.
    pub fn started(&mut self, memory: u64) -> Option<&mut Server> {
        if !self.server.as_ref().is_some_and(Server::is_alive) {
            let input = File::open(self.workplace.folder.join(STDIN)).ok()?;
            self.server = Server::start(&self.driver, self.workplace.clone(), input, memory);
        }
        self.server.as_mut()
    }

    pub fn run(&mut self, limits: Limits) -> Option<Execution> {
        Some(self.started(limits.memory)?.run(limits))
    }
}
