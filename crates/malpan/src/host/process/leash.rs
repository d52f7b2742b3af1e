//! Lets another thread change what a running process is allowed.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use malpan_judge::Limits;

#[derive(Clone, Default)]
pub struct Leash(Arc<Mutex<Hold>>);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Hold {
    /// It has the limits that it was started with.
    #[default]
    Slack,
    /// It waits for work, for any time.
    Resting,
    /// It has these limits from this moment on.
    Working(Instant, Limits),
    /// It is no longer wanted.
    Cut,
}

impl Leash {
    pub fn hold(&self) -> Hold {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, hold: Hold) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = hold;
    }
}
