//! Chooses how far runs are confined.

use std::path::PathBuf;

use malpan_judge::{Confinement, Language, ROOM_FOR_FILES};

use super::probe;
use super::process::Permit;
use crate::wording::confinement as say;

/// How far a host's runs are kept from the rest of the computer.
#[derive(Clone)]
pub struct Sandbox {
    pub confinement: Confinement,
    has_barrier: bool,
}

impl Sandbox {
    pub const LIFTED: Self = Self {
        confinement: Confinement::Lifted,
        has_barrier: false,
    };

    /// As much as this computer allows.
    pub fn proven() -> Self {
        let probe::Proof { has_barrier, gap } = probe::proof();
        Self {
            confinement: gap.map_or(Confinement::Proven, Confinement::Unproven),
            has_barrier,
        }
    }

    /// What is left for a language whose tools do not work behind the barrier, if there is one.
    pub fn without_barrier(&self, language: Language) -> Option<Self> {
        self.has_barrier.then(|| Self {
            confinement: Confinement::Unproven(say::tools_fail(language.name())),
            has_barrier: false,
        })
    }

    /// None if the confinement is lifted.
    pub(super) fn permit(
        &self,
        (readable, variables): (Vec<PathBuf>, Vec<&'static str>),
    ) -> Option<Permit> {
        (self.confinement != Confinement::Lifted).then_some(Permit {
            readable,
            variables,
            room: ROOM_FOR_FILES,
            has_barrier: self.has_barrier,
        })
    }
}
