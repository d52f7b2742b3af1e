//! A program that is ready to run, and the folders in which it does.

use std::num::NonZero;
use std::sync::OnceLock;
use std::thread;

use malpan_judge::{Hindrance, MEGABYTE};

use super::languages::Translation;
use super::process::{Invocation, Permit, Workplace};
use super::scratch::Scratch;
use super::warm::Driver;

/// How much a compiler may write. Go compiles its library too.
const ROOM_TO_BUILD: u64 = 512 * MEGABYTE;

pub struct Built {
    pub(super) scratch: Scratch,
    pub(super) invocation: Invocation,
    pub(super) translation: Option<Translation>,
    pub(super) driver: Option<Driver>,
    pub(super) permit: Option<Permit>,
    /// A folder for each core, made when it is first needed.
    pub(super) workplaces: Vec<OnceLock<Result<Workplace, Hindrance>>>,
}

impl Built {
    pub(super) fn new(
        scratch: Scratch,
        invocation: Invocation,
        mut permit: Option<Permit>,
    ) -> Self {
        if let Some(permit) = &mut permit {
            permit.readable.push(scratch.folder().into());
        }
        Self {
            scratch,
            invocation,
            translation: None,
            driver: None,
            permit,
            workplaces: (0..cores()).map(|_| OnceLock::new()).collect(),
        }
    }

    pub(super) fn workplace(&self, core: usize) -> Result<&Workplace, Hindrance> {
        let make = || (self.scratch).workplace(&format!("run{core}"), self.permit.as_ref());
        self.workplaces[core]
            .get_or_init(make)
            .as_ref()
            .map_err(Clone::clone)
    }
}

pub fn for_compiler(scratch: &Scratch, permit: &Option<Permit>) -> Result<Workplace, Hindrance> {
    let with_room = |permit| Permit {
        room: ROOM_TO_BUILD,
        ..permit
    };
    scratch.workplace("", permit.clone().map(with_room).as_ref())
}

pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get))
}
