//! Gives the judge a folder's cases. They come in the same order each time, so that they can be kept.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use malpan_core::{Rng, Text};
use malpan_judge::{Case, Confinement, Hindrance, Limits, Problem, Usage};
use serde::{Deserialize, Serialize};

use super::cuts;
use super::folder::{Fixed, Folder, read_text};
use super::programs::{Opinion, Program, Programs, broken};
use crate::cache::{self, hash};
use crate::host::{self, Sandbox};
use crate::wording::problems as say;

/// How many generated inputs the suite has, if that takes no longer than this.
const IN_SUITE: (usize, Duration) = (100, Duration::from_secs(2));
/// How long the judge waits for more inputs, once it has been given those that were kept.
const PATIENCE: Duration = Duration::from_millis(250);
/// For the generated inputs of the suite, for those that are kept after it, and for one batch.
const MOST_BYTES: usize = 16 << 20;
const MOST_OPINIONS: usize = 4096;

#[derive(Default, Serialize, Deserialize)]
struct Kept {
    suite: Vec<Case>,
    fresh: Vec<Case>,
    /// How many times a generator has been run.
    seeds: u64,
    /// The most that the right solution has used on the suite.
    peak: (Duration, u64),
}

#[derive(Default)]
struct State {
    kept: Kept,
    /// How many of its fresh cases this judging has had.
    given: usize,
    has_grown: bool,
}

pub struct Supply<'a> {
    folder: &'a Folder,
    programs: Programs,
    file: Option<PathBuf>,
    state: Mutex<State>,
    /// The judge asks about an output more than once.
    opinions: Mutex<HashMap<u64, Opinion>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bytes_of(cases: &[Case]) -> usize {
    cases
        .iter()
        .map(|own| own.input.len() + own.right.len())
        .sum()
}

impl<'a> Supply<'a> {
    /// `only` is an input that the user has given.
    pub fn open(
        folder: &'a Folder,
        sandbox: &Sandbox,
        only: Option<&str>,
    ) -> Result<Self, Hindrance> {
        if let Some(fault) = &folder.fault {
            return Err(broken(fault.clone()));
        } else if let (Some(place), Confinement::Unproven(why)) =
            (&folder.place, &sandbox.confinement)
        {
            return Err(Hindrance::Host {
                reason: say::not_confined(place.display(), why.clone()),
                advice: Some(say::READ_THEM),
            });
        }
        let name = format!("problems/cases-{:016x}/all", folder.stamp());
        let supply = Self {
            folder,
            programs: Programs::build(folder, sandbox)?,
            file: cache::folder().map(|own| own.join(name)),
            state: Mutex::default(),
            opinions: Mutex::default(),
        };
        *locked(&supply.state) = match supply.file.as_deref().and_then(cache::load) {
            Some(kept) => State {
                kept,
                ..State::default()
            },
            None => State {
                kept: supply.make_suite(sandbox).map_err(broken)?,
                has_grown: true,
                given: 0,
            },
        };
        if let Some(input) = only {
            supply
                .solved(input.into(), "--input".as_ref())
                .map_err(broken)?;
        }
        Ok(supply)
    }

    /// What the right solution needs, with a margin. A slow computer must not fail a right program.
    pub fn least(&self) -> Limits {
        let (cpu, memory) = locked(&self.state).kept.peak;
        let own = self
            .folder
            .limits
            .for_language(Some(self.programs.reference.language));
        let (cpu, memory) = (2 * cpu, memory + memory / 4);
        Limits {
            cpu: if cpu > own.cpu { cpu } else { Duration::ZERO },
            memory: if memory > own.memory { memory } else { 0 },
        }
    }

    fn solved(&self, input: String, origin: &Path) -> Result<(Case, Usage), Text> {
        self.programs.validate(&input, origin)?;
        self.programs.answer(input)
    }

    /// The generators take turns. The outer error is one's own, and the inner is the right solution's.
    fn generated(&self, count: u64) -> Result<Result<(Case, Usage), Text>, Text> {
        let all = &self.programs.generators;
        let generator = &all[count as usize % all.len()];
        let input = generator.generate(Some(count / all.len() as u64 + 1))?;
        self.programs.validate(&input, &generator.path)?;
        Ok(self.programs.answer(input))
    }

    fn fixed(
        &self,
        (fixed, answer): &(Fixed, Option<PathBuf>),
        sandbox: &Sandbox,
    ) -> Result<(Case, Usage), Text> {
        let (input, origin) = match fixed {
            Fixed::Text(path) => (read_text(path)?, path),
            Fixed::Printed(path) => match Program::build(path, sandbox) {
                Ok(program) => (program.generate(None)?, path),
                Err(Hindrance::Host { reason, .. }) => return Err(reason),
                Err(_) => return Err(say::fails(path.display(), say::STOPPED)),
            },
        };
        let ending = if input.ends_with('\n') { "" } else { "\n" };
        let (case, usage) = self.solved(input + ending, origin)?;
        if let Some(answer) = answer {
            let given = Case::new(&case.input, read_text(answer)?.trim_ascii_end());
            match self.programs.opinion(&given, &case.right) {
                Opinion::Right => {}
                Opinion::Wrong(_) => return Err(self.disagreement(answer)),
                Opinion::Undecided(reason) => return Err(reason),
            }
        }
        Ok((case, usage))
    }

    fn disagreement(&self, answer: &Path) -> Text {
        let reference = self.programs.reference.path.display();
        match &self.programs.checker {
            Some(checker) => {
                say::checker_disagrees(checker.path.display(), reference, answer.display())
            }
            None => say::disagrees(reference, answer.display()),
        }
    }

    fn make_suite(&self, sandbox: &Sandbox) -> Result<Kept, Text> {
        let fixed = host::on_each(&self.folder.fixed, |own| self.fixed(own, sandbox));
        let mut solved = fixed.into_iter().collect::<Result<Vec<_>, _>>()?;
        if self.folder.has_no_input {
            solved.push(self.programs.answer(String::new())?);
        }
        let (mut kept, mut faults, mut bytes, began) =
            (Kept::default(), Vec::new(), 0, Instant::now());
        let round = 2 * self.programs.generators.len() as u64;
        while round > 0
            && kept.seeds < IN_SUITE.0 as u64
            && began.elapsed() < IN_SUITE.1
            && bytes < MOST_BYTES
        {
            let counts = Vec::from_iter(kept.seeds..kept.seeds + round);
            for made in host::on_each(&counts, |&count| self.generated(count)) {
                match made {
                    Ok(answered) => {
                        solved.push(answered.inspect(|own| bytes += own.0.input.len())?)
                    }
                    Err(fault) => faults.push(fault),
                }
            }
            kept.seeds += round;
        }
        // Many a good generator slips on a few seeds.
        if 2 * faults.len() as u64 > kept.seeds {
            return Err(faults.swap_remove(0));
        }
        let peak = solved
            .iter()
            .fold(Usage::default(), |most, own| most.max(own.1));
        (kept.peak, kept.suite) = (
            (peak.cpu, peak.memory),
            solved.into_iter().map(|own| own.0).collect(),
        );
        kept.suite
            .sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        kept.suite.dedup();
        let (first, reference) = (&kept.suite[0], self.programs.reference.path.display());
        match (
            self.programs.opinion(first, &first.right),
            &self.programs.checker,
        ) {
            (Opinion::Undecided(reason), _) => Err(reason),
            (Opinion::Wrong(said), Some(own)) => {
                Err(say::refuses_right(own.path.display(), reference, said))
            }
            _ => Ok(kept),
        }
    }

    /// An input on which the right solution comes near the limits could fail a right program.
    fn is_fair(&self, least: Limits, usage: Usage) -> bool {
        let limits = self
            .folder
            .limits
            .for_language(Some(self.programs.reference.language))
            .max(least);
        2 * usage.cpu <= limits.cpu && usage.memory + usage.memory / 4 <= limits.memory
    }

    fn opinion(&self, case: &Case, output: &str) -> Opinion {
        if output.trim_ascii_end() == case.right {
            return Opinion::Right;
        }
        let key = hash((&case.input, output));
        let known = locked(&self.opinions).get(&key).cloned();
        known.unwrap_or_else(|| {
            let (opinion, mut all) = (self.programs.opinion(case, output), locked(&self.opinions));
            if all.len() >= MOST_OPINIONS {
                all.clear();
            }
            all.entry(key).or_insert(opinion).clone()
        })
    }
}

impl Problem for Supply<'_> {
    fn suite(&self) -> Vec<Case> {
        locked(&self.state).kept.suite.clone()
    }

    fn fresh(&self, count: usize, _: &mut Rng) -> Vec<Case> {
        let (least, began) = (self.least(), Instant::now());
        let State {
            kept,
            given,
            has_grown,
        } = &mut *locked(&self.state);
        let mut cases = Vec::from_iter(kept.fresh.iter().skip(*given).take(count).cloned());
        let (mut room, mut round) = (MOST_BYTES.saturating_sub(bytes_of(&kept.fresh)), 2);
        let has_generator = !self.programs.generators.is_empty();
        while has_generator
            && cases.len() < count
            && began.elapsed() < PATIENCE
            && bytes_of(&cases) < MOST_BYTES
        {
            let counts = Vec::from_iter(kept.seeds..kept.seeds + round);
            let made = host::on_each(&counts, |&count| self.generated(count));
            for (case, _) in made
                .into_iter()
                .flatten()
                .flatten()
                .filter(|own| self.is_fair(least, own.1))
            {
                room = room.saturating_sub(case.input.len() + case.right.len());
                kept.fresh.extend((room > 0).then(|| case.clone()));
                *has_grown |= room > 0;
                cases.push(case);
            }
            (kept.seeds, round) = (kept.seeds + round, (round * 2).min(32));
        }
        *given = kept.fresh.len().min(*given + cases.len());
        cases
    }

    fn smallest(&self, count: usize, rng: &mut Rng) -> Vec<Case> {
        let mut cases = self.fresh(2 * count, rng);
        cases.sort_by_key(|case| case.input.len());
        cases.truncate(count);
        cases
    }

    /// Only a validator can tell whether a changed input is still valid.
    fn smaller(&self, case: &Case, part: usize) -> Option<Vec<Case>> {
        self.programs.validator.as_ref()?;
        let (inputs, least) = (cuts::smaller(&case.input, part)?, self.least());
        let solved = host::on_each(&inputs, |input| self.solved(input.clone(), "".as_ref()));
        let fair = solved
            .into_iter()
            .flatten()
            .filter(|own| self.is_fair(least, own.1));
        Some(fair.map(|own| own.0).collect())
    }

    fn case(&self, input: &str) -> Option<Case> {
        Some(self.solved(input.into(), "".as_ref()).ok()?.0)
    }

    fn effort(&self, case: &Case) -> u32 {
        case.input.len() as u32
    }

    fn answer_in(&self, output: &str) -> Option<String> {
        Some(output.trim_ascii_end().to_owned()).filter(|own| !own.is_empty())
    }

    fn accepts(&self, case: &Case, output: &str) -> bool {
        self.opinion(case, output) == Opinion::Right
    }

    fn objection(&self, case: &Case, output: &str) -> Option<String> {
        match self
            .programs
            .checker
            .as_ref()
            .map(|_| self.opinion(case, output))?
        {
            Opinion::Wrong(said) => Some(said),
            _ => None,
        }
    }

    fn doubt(&self, case: &Case, output: &str) -> Option<Text> {
        match self.opinion(case, output) {
            Opinion::Undecided(reason) => Some(reason),
            _ => None,
        }
    }

    fn rounds(&self, case: &Case) -> Option<u64> {
        Some(case.input.len() as u64 / 4)
    }

    fn is_familiar(&self) -> bool {
        false
    }
}

/// A cache that cannot be written only costs time.
impl Drop for Supply<'_> {
    fn drop(&mut self) {
        let state = locked(&self.state);
        if let Some(file) = self
            .file
            .as_ref()
            .filter(|_| state.has_grown && !host::is_interrupted())
        {
            let _ = cache::store(file, &state.kept);
        }
    }
}
