//! A program that is ready to run, and the folders in which it does.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use malpan_judge::Hindrance;

use super::cores::cores;
use super::languages::Translation;
use super::process::{Invocation, Permit, Workplace};
use super::scratch::Scratch;
use super::warm::{STDIN, Warm};

pub struct Built {
    /// One for each core, made when it is first needed. They must go before the scratch folder does.
    stations: Vec<OnceLock<Result<Station, Hindrance>>>,
    pub(super) scratch: Scratch,
    pub(super) invocation: Invocation,
    pub(super) translation: Option<Translation>,
    /// What runs it warm, and the memory that a run may use.
    pub(super) driver: Option<(Invocation, u64)>,
    pub(super) permit: Option<Permit>,
}

/// Where one core's runs take place.
pub(super) struct Station {
    pub workplace: Arc<Workplace>,
    warm: Option<Mutex<Warm>>,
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
            stations: (0..cores()).map(|_| OnceLock::new()).collect(),
            scratch,
            invocation,
            translation: None,
            driver: None,
            permit,
        }
    }

    pub(super) fn station(&self, core: usize) -> Result<&Station, Hindrance> {
        let make = || {
            let workplace = (self.scratch).workplace(&format!("run{core}"), self.permit.as_ref());
            let workplace = Arc::new(workplace?);
            self.scratch.write(workplace.folder.join(STDIN), "")?;
            let warm = |(driver, _)| Mutex::new(Warm::new(driver, workplace.clone()));
            let warm = self.driver.clone().map(warm);
            Ok(Station { workplace, warm })
        };
        (self.stations[core].get_or_init(make).as_ref()).map_err(Clone::clone)
    }
}

impl Station {
    pub fn warm(&self) -> Option<MutexGuard<'_, Warm>> {
        let locked = self.warm.as_ref()?.lock();
        Some(locked.unwrap_or_else(PoisonError::into_inner))
    }
}
