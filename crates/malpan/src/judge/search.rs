//! Looks for a failure: the suite, then fresh inputs.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use malpan_core::{Puzzle, Rng};

use super::own_file;
use super::process::is_interrupted;
use super::progress::Stage;
use super::report::{Checked, Note, Problem};
use super::run::Trial;
use super::session::Session;

const SECOND: Duration = Duration::from_secs(1);
/// How many fresh inputs are made at a time.
const FRESH: usize = 256;

pub struct Search<C> {
    pub checked: Checked,
    /// The program reads a file of its own, and this is how it failed without.
    pub own_file: Option<(Note, Trial<C>)>,
    has_looked_for_file: bool,
    /// When to stop spending time on a program that has timed out.
    patience: Option<Instant>,
}

impl<C: Clone> Search<C> {
    pub fn new() -> Self {
        Self {
            checked: Checked::default(),
            own_file: None,
            has_looked_for_file: false,
            patience: None,
        }
    }

    /// Runs just this case.
    pub fn given<P: Puzzle<Case = C>>(
        &mut self,
        session: &mut Session<P>,
        case: C,
    ) -> Result<(), Problem> {
        self.checked.given = self.go(session, &mut [case].into(), None)? > 0;
        Ok(())
    }

    pub fn suite_then_fresh<P: Puzzle<Case = C>>(
        &mut self,
        session: &mut Session<P>,
        rng: &mut Rng,
        budget: Duration,
    ) -> Result<(), Problem> {
        let mut suite: VecDeque<_> = (session.puzzle.suite().into_iter())
            .map(|entry| entry.case)
            .collect();
        self.checked.suite_size = suite.len();
        session.progress.enter(Stage::Suite(suite.len()));
        self.checked.suite = self.go(session, &mut suite, None)?;

        let start = Instant::now();
        if suite.is_empty() {
            session.progress.enter(Stage::Fresh(start, budget));
        }
        while suite.is_empty() && !self.is_over(session) && start.elapsed() < budget {
            let mut fresh = (0..FRESH).map(|_| session.puzzle.random(rng)).collect();
            self.checked.fresh += self.go(session, &mut fresh, Some(start + budget))?;
        }
        Ok(())
    }

    fn is_over<P: Puzzle>(&self, session: &Session<P>) -> bool {
        let is_spent = self.patience.is_some_and(|end| Instant::now() >= end);
        is_interrupted() || is_spent || session.worst().is_some_and(Trial::is_decisive)
    }

    /// Runs cases from `queue` until the search is over. Returns how many.
    fn go<P: Puzzle<Case = C>>(
        &mut self,
        session: &mut Session<P>,
        queue: &mut VecDeque<C>,
        deadline: Option<Instant>,
    ) -> Result<usize, Problem> {
        let mut count = 0;
        while !queue.is_empty() && !self.is_over(session) {
            let end = deadline.into_iter().chain(self.patience).min();
            let trials = session.try_until(queue, end, &Trial::is_decisive)?;
            if trials.is_empty() {
                break;
            }
            if self.feeds_own_file(session, &trials)? {
                (trials.into_iter().rev()).for_each(|trial| queue.push_front(trial.case));
                continue;
            }
            count += trials.len();
            if self.patience.is_none() {
                self.patience = patience(session).map(|more| Instant::now() + more);
            }
        }
        Ok(count)
    }

    /// At the first run without a right number, sees whether the program wanted a file. True
    /// if it gets one from now on, so that the trials must be repeated.
    fn feeds_own_file<P: Puzzle<Case = C>>(
        &mut self,
        session: &mut Session<P>,
        trials: &[Trial<C>],
    ) -> Result<bool, Problem> {
        let failure = (trials.iter()).find(|trial| trial.answer() != Some(trial.expected));
        let Some(failure) = failure.filter(|_| !self.has_looked_for_file) else {
            return Ok(false);
        };
        self.has_looked_for_file = true;
        match own_file::recognise(session, failure) {
            Err(Problem::Interrupted) => return Ok(false),
            note => self.own_file = note?.map(|note| (note, failure.clone())),
        }
        let is_fed = session.runner.input_file.is_some();
        if is_fed {
            session.start_afresh();
        }
        Ok(is_fed)
    }
}

/// How much longer to look for a wrong answer, if the program has timed out.
fn patience<P: Puzzle>(session: &Session<P>) -> Option<Duration> {
    if session.time_out.as_ref()?.answer().is_some() {
        return Some((session.limits.cpu * 4).max(20 * SECOND));
    }
    let has_answered = !session.answers.is_empty();
    Some(SECOND * if has_answered { 5 } else { 1 })
}
