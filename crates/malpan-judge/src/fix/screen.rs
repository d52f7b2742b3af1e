//! Runs many edits on a few cases, in one copy, to find those that are worth a whole judging.

use std::collections::HashSet;
use std::time::Duration;

use log::debug;

use super::copy::{Copy, Outcome};
use crate::problem::Case;
use crate::program::edit::{Edit, Splice};
use crate::program::{guide::Shortened, source::SourceCode, switch};
use crate::run::{context::Context, host::Host, times};

/// Several times what a plain program takes for a round of its main loop, in lines or tests.
pub const STEPS_A_ROUND: u64 = 200;
/// A case of so many rounds is slow to run while steps are counted.
pub const LONG: u64 = 1000;
/// How many edits a copy holds at first, where its first case is quick and where it is not, and at most.
const FIRST_BATCH: [usize; 2] = [400, 16];
const LARGEST_BATCH: usize = 700;
/// So many edits are not dropped before they have met so many failing probes.
const LIKELIEST: usize = 60;
const CHANCES: usize = 6;

/// A case, and the answer that the program gives without an edit, if any is known.
#[derive(Clone)]
pub struct Probe {
    pub case: Case,
    printed: Option<String>,
}

/// An edit that mends probes and breaks hardly any, with the cases that it is known to fail.
pub struct Survivor {
    pub edit: Edit,
    pub failed: Vec<Case>,
    /// How many of those were probes.
    pub misses: usize,
}

pub struct Screen<'a, H: Host> {
    context: &'a Context<'a, H>,
    source: &'a SourceCode,
    shortened: Option<&'a Shortened>,
    probes: Vec<Probe>,
    suite: &'a [Case],
    /// None where runs are long, and only time limits them.
    steps_a_round: Option<u64>,
    /// The CPU time of the program's slowest answer.
    peak: Duration,
    /// Whether it is of no use unless the copy fails one of its probes.
    needs_failure: bool,
    /// How many edits its next copy should hold.
    pub batch: usize,
    batches: usize,
    /// How many more edits count as the likeliest.
    second_chances: usize,
    copy: Option<Copy<'a, H>>,
}

impl Probe {
    pub fn new(case: &Case, printed: Option<String>) -> Self {
        let case = case.clone();
        Self { case, printed }
    }

    pub fn is_passed(&self) -> bool {
        is_right(&self.case, &self.printed)
    }
}

impl Survivor {
    pub fn new(edit: &Edit, failed: Vec<Case>) -> Self {
        let edit = edit.clone();
        Self {
            edit,
            failed,
            misses: 0,
        }
    }
}

/// A batch that the time cuts short is lost, so it is large only where a copy is slow to build.
fn largest_batch(source: &SourceCode) -> usize {
    let is_python = source.tree().is_some_and(|tree| tree.is_python());
    if is_python {
        LARGEST_BATCH / 3
    } else {
        LARGEST_BATCH
    }
}

fn is_right(case: &Case, answer: &Option<String>) -> bool {
    answer.as_ref() == Some(&case.right)
}

/// Failing and passing probes in turn, up to so many of each.
fn in_turn(probes: &[Probe], most: usize) -> Vec<Probe> {
    let (passing, failing): (Vec<_>, Vec<_>) = probes.iter().partition(|probe| probe.is_passed());
    let pairs = (0..most).flat_map(|index| [failing.get(index), passing.get(index)]);
    pairs.flatten().map(|&probe| probe.clone()).collect()
}

impl<'a, H: Host> Screen<'a, H> {
    pub fn new(
        context: &'a Context<'a, H>,
        source: &'a SourceCode,
        known: &[Probe],
        suite: &'a [Case],
        peak: Duration,
    ) -> Self {
        let rounds = |case: &Case| context.problem.rounds(case);
        let is_quick = |case: &Case| matches!(rounds(case), Some(..LONG));
        let (mut probes, slow): (Vec<_>, Vec<_>) =
            known.iter().cloned().partition(|own| is_quick(&own.case));
        // A long case is worth its time only if no quick one fails.
        let is_slow = probes.iter().all(Probe::is_passed);
        probes.extend(in_turn(&slow, if is_slow { 3 } else { 0 }));
        probes = in_turn(&probes, 24);
        // After a crash few cases are known, so the copy is asked about some more.
        let more = (suite.iter()).filter(|case| matches!(rounds(case), Some(12..100)));
        let count = if probes.len() < 24 { 24 } else { 0 };
        probes.extend(more.take(count).map(|case| Probe::new(case, None)));
        Self {
            context,
            source,
            shortened: None,
            probes,
            suite,
            steps_a_round: rounds(&known[0].case).map(|_| STEPS_A_ROUND),
            peak,
            needs_failure: true,
            batch: FIRST_BATCH[usize::from(is_slow)].min(largest_batch(source)),
            batches: 0,
            second_chances: LIKELIEST,
            copy: None,
        }
    }

    /// Its source must be that of the shortened copy.
    pub fn shortened(mut self, copy: &'a Shortened, known: &[Probe]) -> Self {
        let (failing, mut seen) = (known.iter().filter(|own| !own.is_passed()), HashSet::new());
        let cases = failing
            .map(|own| &own.case)
            .chain(self.suite)
            .map(&copy.cut);
        let cases = cases.filter(|case| seen.insert(case.clone())).take(100);
        self.probes = cases.map(|case| Probe::new(&case, None)).collect();
        (self.shortened, self.steps_a_round) = (Some(copy), Some(STEPS_A_ROUND));
        self.batch = FIRST_BATCH[0];
        self
    }

    /// Cases that show no failure can still rule out the edits that break them.
    pub fn accept_no_failure(&mut self) {
        self.needs_failure = false;
    }

    pub fn has_failure(&self) -> bool {
        self.probes.iter().any(|probe| !probe.is_passed())
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.probes.iter().map(|probe| &probe.case)
    }

    /// A case that an edit which did well has failed. Later edits meet it too.
    pub fn add_failure(&mut self, case: &Case) {
        self.probes.push(Probe::new(case, None));
    }

    /// The edits that mend the first probe and some others, and break hardly any, best
    /// first. None if the copy does not behave like the program.
    pub async fn survivors(&mut self, edits: &[Edit], end: Duration) -> Option<Vec<Survivor>> {
        if !edits.iter().all(|edit| self.index_of(edit).is_some()) {
            let fitting = edits
                .iter()
                .filter(|own| own.splices.iter().all(|it| self.fits(it)));
            let (fitting, counts) = (fitting.cloned().collect(), self.steps_a_round.is_some());
            self.copy = Copy::build(self.context, self.source, fitting, counts, end).await;
        }
        if self.batches == 0 && (self.copy.is_none() || !self.calibrate(end).await) {
            return None;
        }
        let held = |edit| Some((self.index_of(edit)?, Survivor::new(edit, Vec::new())));
        let (mut alive, mut done) = (Vec::from_iter(edits.iter().filter_map(held)), 0);
        // Where runs are quick, there is time to follow an edit that mends one fault of several.
        let is_patient = self.steps_a_round.is_some() && self.shortened.is_none();
        // Most edits fail the first probe, so the rounds begin small. But it may show two faults, so
        // the likeliest edits get further chances.
        let likeliest = edits.iter().take(self.second_chances);
        let likeliest = Vec::from_iter(likeliest.filter_map(|edit| self.index_of(edit)));
        self.second_chances -= likeliest.len();
        while done < self.probes.len() && !alive.is_empty() {
            let growth = if self.steps_a_round.is_some() { 4 } else { 2 };
            let round = &self.probes[done..(done * growth).clamp(1, self.probes.len())];
            let jobs = |&(at, _): &(usize, _)| round.iter().map(move |own| (Some(at), &own.case));
            let outcomes = self.run(alive.iter().flat_map(jobs), 1, end).await;
            done += round.len();
            let (probes, mut outcomes) = (&self.probes[..done], outcomes.chunks(round.len()));
            let failing = probes.iter().filter(|own| !own.is_passed()).count();
            let may_wait = failing < CHANCES && done < self.probes.len();
            alive.retain_mut(|(at, Survivor { failed, misses, .. })| {
                let own = round.iter().zip(outcomes.next().unwrap_or_default());
                let wrong = own.filter(|(probe, (answer, _))| !is_right(&probe.case, answer));
                failed.extend(wrong.map(|(probe, _)| probe.case.clone()));
                *misses = failed.len();
                let broken = probes
                    .iter()
                    .filter(|own| own.is_passed() && failed.contains(&own.case))
                    .count();
                let mended = failing + broken - failed.len();
                match is_patient {
                    true => {
                        (8 * mended >= failing || may_wait && likeliest.contains(at))
                            && 6 * broken <= mended + 3
                    }
                    false => 2 * mended >= failing && broken == 0,
                }
            });
        }
        self.batches += 1;
        if self.steps_a_round.is_some() {
            self.batch = largest_batch(self.source).min(self.batch * 2);
        }
        alive.sort_by_key(|(_, survivor)| (survivor.failed.len(), survivor.edit.cost));
        Some(alive.into_iter().map(|(_, survivor)| survivor).collect())
    }

    /// The quick cases of the suite that an edit of the last copy fails. None if the time runs out.
    pub async fn failures_in_suite(&mut self, edit: &Edit, end: Duration) -> Option<Vec<Case>> {
        let (index, suite) = (self.index_of(edit), self.suite.iter());
        let suite = suite.filter(|case| matches!(self.context.problem.rounds(case), Some(..LONG)));
        // Few edits come this far, and a right one must not be stopped.
        let outcomes = (self.run(suite.clone().map(|case| (index, case)), 8, end)).await;
        let wrong = (suite.zip(outcomes)).filter(|(case, (answer, _))| !is_right(case, answer));
        let mut failed = Vec::from_iter(wrong.map(|(case, _)| case.clone()));
        failed.sort_by_cached_key(|case| self.context.problem.rounds(case));
        failed.iter().take(1).for_each(|own| self.add_failure(own));
        (failed.is_empty() || !self.context.is_past(end)).then_some(failed)
    }

    /// Runs the copy without an edit, and takes what it prints as the program's answers.
    async fn calibrate(&mut self, end: Duration) -> bool {
        let mut timed = Vec::new();
        let is_familiar = self.context.problem.is_familiar();
        // Some programs do far more in each round than others.
        for factor in (0..if is_familiar { 4 } else { 9 }).map(|power| 4u64.pow(power)) {
            let outcomes = (self.run(self.cases().map(|case| (None, case)), factor, end)).await;
            timed = Vec::from_iter(self.probes.iter().cloned().zip(outcomes));
            // In a game, a failing run may be long only because it misses the end.
            let is_known = |old: &Probe| old.is_passed() || !is_familiar && old.printed.is_some();
            let known = timed.iter().filter(|(old, _)| is_known(old));
            let is_stopped = known.clone().any(|(_, (new, _))| new.is_none());
            if self.steps_a_round.is_none() || !is_stopped {
                // An unfamiliar program may be wrong just because it does too little.
                let margin = match (is_familiar, known.count() < 6) {
                    (true, false) if factor == 1 => 1,
                    (true, _) => (2 * factor).max(4),
                    (false, true) => (8 * factor).max(256),
                    (false, false) => 8 * factor,
                };
                self.steps_a_round = self.steps_a_round.map(|steps| steps * margin);
                break;
            }
        }
        // A program that reads outside its arrays can answer differently in the copy.
        let known = timed.iter().filter(|(probe, _)| probe.is_passed());
        let broken = known.clone().filter(|(old, (new, _))| old.printed != *new);
        let is_faithful = 3 * broken.count() <= known.count();
        if self.steps_a_round.is_none() {
            timed.sort_by_key(|(_, (_, cpu))| *cpu);
            let cheapest = timed[0].1.1.max(Duration::from_millis(1));
            self.batch = (times::BATCH_OF_EDITS.div_duration_f64(cheapest) as usize).clamp(8, 300);
        }
        let probes = (timed.into_iter()).map(|(probe, (printed, _))| Probe { printed, ..probe });
        self.probes = probes.collect();
        let (passes, fails) = (self.probes.iter().any(Probe::is_passed), self.has_failure());
        debug!("the copy is faithful: {is_faithful}, passes a probe: {passes}, fails one: {fails}");
        // If none fails, the edits that change nothing are many, and each runs every probe.
        let most = self.shortened.map_or(24, |_| 12);
        self.probes = in_turn(&self.probes, if fails { most } else { 3 });
        let works = passes || self.shortened.is_none() || self.peak.is_zero();
        is_faithful && works && (fails || !self.needs_failure)
    }

    /// Its place in the last copy, unless the compiler refused it.
    pub fn index_of(&self, edit: &Edit) -> Option<usize> {
        self.copy.as_ref()?.index_of(edit)
    }

    /// Whether it leaves the shortening alone.
    fn fits(&self, Splice { range, .. }: &Splice) -> bool {
        let mut changed = self.shortened.iter().flat_map(|copy| &copy.changed);
        changed.all(|own| own.end <= range.start || range.end <= own.start)
    }

    /// Runs each edit (or none) on its case, with `factor` times the usual steps.
    async fn run(
        &self,
        jobs: impl Iterator<Item = (Option<usize>, &Case)>,
        factor: u64,
        end: Duration,
    ) -> Vec<Outcome> {
        let steps = |case| {
            let rounds = self.shortened.map(|copy| copy.rounds);
            let rounds = rounds.or_else(|| self.context.problem.rounds(case))?;
            // Reading the input takes as long as some rounds.
            Some(factor * self.steps_a_round? * (rounds + 20))
        };
        let jobs = jobs.map(|(edit, case)| (case, switch::setting(edit, steps(case).unwrap_or(0))));
        let limits = self.context.limits.for_edit(self.peak, self.batches == 0);
        match &self.copy {
            Some(copy) => copy.run(&Vec::from_iter(jobs), limits, end).await,
            None => jobs.map(|_| Outcome::default()).collect(),
        }
    }
}
