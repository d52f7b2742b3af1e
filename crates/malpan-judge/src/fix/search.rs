//! Tries edits, the likeliest first, until one passes a whole judging.

use std::collections::HashSet;
use std::time::Duration;

use log::debug;

use super::queue::{Queue, Rank, Test};
use super::rules;
use super::screen::{Screen, Survivor};
use super::verify::{Fix, Refusal, Start, Verifier};
use crate::program::edit::{Edit, Splice};
use crate::program::guide::Guide;
use crate::program::source::SourceCode;
use crate::run::context::Context;
use crate::run::host::Host;
use crate::run::times;

/// How many of the likeliest edits skip the short cases, on which their slip may never show.
const STRAIGHT_TO_WHOLE: i32 = 16;

/// Nearly every fix is among so many of the cheapest edits. The rest are tried only while nothing has helped.
const CHEAPEST: usize = 1000;

pub struct Search<'a, H, G> {
    pub context: &'a Context<'a, H>,
    pub guide: &'a G,
    pub verifier: Verifier<'a, H>,
    /// The CPU time of the program's slowest answer.
    pub peak: Duration,
    pub end: Duration,
    /// The edits that have been run.
    pub tried: HashSet<Vec<Splice>>,
    /// Whether edits were left untried for lack of time.
    pub is_cut_short: bool,
    /// The line of an edit that had failed nothing when the time for judging it ran out.
    pub unfinished: Option<usize>,
}

/// The screen's copy did not behave like the program, so the edits wait for the next.
struct Dropped;

pub enum Found {
    Fix(Fix),
    /// The edits that seem to help, best first.
    Help(Vec<Survivor>),
}

impl<H: Host, G: Guide> Search<'_, H, G> {
    /// Takes the best edits from the queue, and gives them their next test, until one is a fix.
    /// After `settles_at`, an edit that only helps is enough.
    pub async fn one_edit(
        &mut self,
        source: &SourceCode,
        start: &Start,
        settles_at: Duration,
    ) -> Found {
        let (context, suite) = (self.context, self.context.problem.suite());
        let copies = self.guide.shortened(source);
        let screen_of = |source| Screen::new(context, source, &start.probes, &suite, self.peak);
        // The first screen of each list is in use. One that proves useless gives way to the next.
        let short = (copies.iter()).map(|own| screen_of(&own.source).shortened(own, &start.probes));
        let (mut short, mut whole) = (Vec::from_iter(short), vec![screen_of(source)]);
        if let Some(last) = short.last_mut() {
            last.accept_no_failure();
        }
        let mut edits = rules::edits(source, self.guide, &start.probes[0].case);
        let tried_before = self.tried.len();
        if tried_before > 0 {
            edits[1].truncate(CHEAPEST);
        }
        let mut queue = first_queue(edits, short.is_empty());
        let mut helpful = Vec::<Survivor>::new();
        while let Some((rank, test, edits)) = queue.pop(|test| match test {
            Test::Short => short.first().map_or(usize::MAX, |screen| screen.batch),
            Test::Whole => whole.first().map_or(usize::MAX, |screen| screen.batch),
            Test::Judging => 1,
        }) {
            let is_promising = rank == Rank::Promising;
            let end = self.end + times::OVERTIME * is_promising.into();
            let is_late = context.is_past(settles_at) || self.tried.len() > tried_before + CHEAPEST;
            let settles = !helpful.is_empty() && !is_promising && is_late;
            if context.is_past(end) || settles {
                self.is_cut_short = context.is_past(settles_at);
                break;
            }
            debug!(
                "{test:?} test for {} edits after {}: {rank:?}",
                edits.len(),
                self.tried.len()
            );
            match test {
                Test::Short if short.is_empty() => queue.extend(rank, Test::Whole, edits),
                Test::Whole if whole.is_empty() => queue.extend(rank, Test::Judging, edits),
                Test::Short => match self.try_on_first(&mut short, &edits, end).await {
                    Ok(best) => after_short(&mut queue, rank, edits, best, short[0].has_failure()),
                    Err(Dropped) => queue.extend(rank, test, edits),
                },
                Test::Whole => match self.try_on_first(&mut whole, &edits, end).await {
                    Ok(best) => {
                        helpful.extend(after_whole(&mut queue, &mut whole[0], best, end).await)
                    }
                    Err(Dropped) => queue.extend(rank, test, edits),
                },
                Test::Judging => match self.judge(start, &edits[0]).await {
                    Ok(fix) => return Found::Fix(fix),
                    Err(Refusal::FailsAnother(case)) => {
                        whole.iter_mut().for_each(|own| own.add_failure(&case));
                        // Such an edit may not have met the probes at all.
                        let misses = if is_promising {
                            0
                        } else {
                            start.probes.len().min(8)
                        };
                        helpful.push(Survivor {
                            misses,
                            ..Survivor::new(&edits[0], vec![case])
                        });
                    }
                    Err(_) => {}
                },
            }
        }
        helpful.sort_by_key(|own| (own.misses, own.edit.cost));
        Found::Help(helpful)
    }

    async fn try_on_first(
        &mut self,
        screens: &mut Vec<Screen<'_, H>>,
        edits: &[Edit],
        end: Duration,
    ) -> Result<Vec<Survivor>, Dropped> {
        let Some(survivors) = screens[0].survivors(edits, end).await else {
            screens.remove(0);
            return Err(Dropped);
        };
        debug!("{} of them did well", survivors.len());
        self.is_cut_short |= self.context.is_past(end);
        let held = (edits.iter()).filter(|edit| screens[0].index_of(edit).is_some());
        let finished = held.filter(|_| !self.context.is_past(end));
        self.tried.extend(finished.map(|edit| edit.splices.clone()));
        Ok(survivors)
    }

    async fn judge(&mut self, start: &Start, edit: &Edit) -> Result<Fix, Refusal> {
        let began = self.context.host.now();
        let result = self.verifier.verify(start, edit).await;
        debug!("judged {edit}: {:?}", result.as_ref().map(|fix| fix.tried));
        self.tried.insert(edit.splices.clone());
        if matches!(result, Err(Refusal::OutOfTime)) {
            self.unfinished
                .get_or_insert(start.draft.origin(edit.line()));
            self.is_cut_short = true;
        }
        // Half of a long judging counts as search, so that several in a row come to an end.
        if !matches!(result, Err(Refusal::FailsAsBefore)) {
            let extra = (self.context.host.now() - began) / 2;
            self.end = self.verifier.end.min(self.end + extra);
        }
        result
    }
}

fn first_queue([likeliest, others]: [Vec<Edit>; 2], has_no_short_cases: bool) -> Queue {
    let mut queue = Queue::default();
    for (cost, edit) in (0..).zip(likeliest) {
        let is_whole = cost < STRAIGHT_TO_WHOLE || has_no_short_cases;
        let test = if is_whole { Test::Whole } else { Test::Short };
        queue.push(Rank::Likeliest, test, Edit { cost, ..edit });
    }
    queue.extend(Rank::Usual, Test::Short, others);
    queue
}

/// The first edit that fixes every short case is nearly always the fix, so it is judged at once.
fn after_short(
    queue: &mut Queue,
    rank: Rank,
    mut all: Vec<Edit>,
    best: Vec<Survivor>,
    tells: bool,
) {
    all.retain(|edit| best.iter().all(|own| own.edit.splices != edit.splices));
    all.truncate(queue.room_at_end());
    queue.extend(Rank::Last, Test::Whole, all);
    for (place, Survivor { edit, failed, .. }) in best.into_iter().enumerate() {
        match (tells, place, failed.is_empty()) {
            (true, 0, true) => queue.push(Rank::Promising, Test::Judging, edit),
            (true, ..4, _) | (true, _, true) => queue.push(Rank::Promising, Test::Whole, edit),
            _ => queue.push(rank, Test::Whole, edit),
        }
    }
}

/// The best edit goes on to be judged if it passes the suite in the copy too. Returns those that only help.
async fn after_whole(
    queue: &mut Queue,
    screen: &mut Screen<'_, impl Host>,
    survivors: Vec<Survivor>,
    end: Duration,
) -> Vec<Survivor> {
    let (clean, mut helpful): (Vec<_>, Vec<_>) =
        survivors.into_iter().partition(|own| own.failed.is_empty());
    let mut clean = clean.into_iter();
    let Some(best) = clean.next() else {
        return helpful;
    };
    // These come back once it is known what the best one fails.
    clean.for_each(|other| queue.push(Rank::Promising, Test::Whole, other.edit));
    match screen
        .failures_in_suite(&best.edit, end + times::OVERTIME)
        .await
    {
        Some(failed) if failed.is_empty() => queue.push(Rank::Promising, Test::Judging, best.edit),
        Some(failed) => helpful.push(Survivor { failed, ..best }),
        None => {}
    }
    helpful
}
