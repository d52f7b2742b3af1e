//! Takes one fault at a time: each edit that helps is kept, and the search goes on from there.

use std::time::Duration;

use log::debug;

use super::progress::{Answers, Gauge};
use super::rules;
use super::screen::{Probe, Survivor};
use super::search::{Found, Search};
use super::verify::{Fix, Start};
use crate::program::edit::{Draft, Edit, Site};
use crate::program::guide::{Guide, Observer, Reach};
use crate::program::source::SourceCode;
use crate::program::syntax::{Kind, Node, Tree, Variables};
use crate::run::host::Host;

const MOST_EDITS: usize = 4;
/// How many of the edits that seem to help are measured.
const MEASURED: usize = 3;
/// How many edits near the first wrong value are tried on the first wrong move.
const OBSERVED: usize = 70;

/// Edits with which the program fails fewer inputs, or goes wrong later.
#[derive(Clone)]
pub struct Partial {
    pub draft: Draft,
    /// The line of each, and how many failures it removes.
    pub steps: Vec<(usize, usize)>,
    /// How many inputs the program fails without them, of how many.
    pub failed: [usize; 2],
}

/// The program with some edits, and what is known of it.
struct Version {
    start: Start,
    source: SourceCode,
    /// Empty if there was no time to measure it.
    answers: Option<Answers>,
    reach: Option<Option<Reach>>,
}

/// An edit that has been made.
struct Step {
    version: Version,
    line: usize,
    /// How many failures it removes. If None, it is kept only in case the next edit leads to a pass.
    gain: Option<usize>,
}

/// What has made an edit seem to help.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Answers,
    Moves,
}

struct Chain<'a, 's, H, G, O> {
    search: &'a mut Search<'s, H, G>,
    observer: &'a O,
    gauge: Gauge<'s, H>,
}

/// Each edit that is kept adds half of `time`.
pub async fn follow<H: Host, G: Guide>(
    search: &mut Search<'_, H, G>,
    observer: &impl Observer,
    start: Start,
    time: Duration,
) -> Result<Fix, Option<Partial>> {
    let (context, verifier) = (search.context, &mut search.verifier);
    let gauge = Gauge::new(context, &verifier.failed, search.peak, &mut verifier.rng);
    let mut chain = Chain {
        search,
        observer,
        gauge,
    };
    let (mut now, mut partial, mut is_sound) = (chain.version(start), None::<Partial>, true);
    for _ in 0..MOST_EDITS {
        let began = context.host.now();
        let settles_at = began + chain.search.end.saturating_sub(began) / 3;
        let helpers = match chain
            .search
            .one_edit(&now.source, &now.start, settles_at)
            .await
        {
            Found::Fix(fix) => return Ok(fix),
            Found::Help(helpers) => helpers,
        };
        let began = context.host.now();
        let Some(Step {
            version,
            line,
            gain,
        }) = chain.step(&mut now, helpers).await
        else {
            break;
        };
        is_sound &= gain.is_some();
        if let Some(gain) = gain.filter(|_| is_sound) {
            let failed = [
                chain.gauge.failing(chain.answers(&mut now).await).count(),
                chain.gauge.size(),
            ];
            let mut so_far = partial.map_or((Vec::new(), failed), |own| (own.steps, own.failed));
            so_far.0.push((line, gain));
            partial = Some(Partial {
                draft: version.start.draft.clone(),
                steps: so_far.0,
                failed: so_far.1,
            });
        }
        let (search, extra) = (&mut chain.search, time / 2 + (context.host.now() - began));
        (search.end, search.verifier.end) =
            (search.end.max(began) + extra, search.verifier.end + extra);
        (now, search.is_cut_short) = (version, false);
    }
    Err(partial)
}

impl<H: Host, G: Guide, O: Observer> Chain<'_, '_, H, G, O> {
    fn version(&self, start: Start) -> Version {
        let original = self.search.verifier.original;
        let source = original.copy(&start.draft.text(), original.purpose);
        Version {
            start,
            source,
            answers: None,
            reach: None,
        }
    }

    async fn answers<'v>(&self, version: &'v mut Version) -> &'v Answers {
        if version.answers.is_none() {
            version.answers = self.gauge.answers(&version.source).await;
        }
        version.answers.get_or_insert_default()
    }

    async fn reach<'v>(&self, version: &'v mut Version) -> Option<&'v Reach> {
        if version.reach.is_none() {
            version.reach = Some(self.observer.reach(&version.source).await);
        }
        version.reach.as_ref()?.as_ref()
    }

    /// An edit that mends answers, or else one that mends the first wrong move.
    async fn step(&self, now: &mut Version, helpers: Vec<Survivor>) -> Option<Step> {
        if let Some(step) = self.first_of(now, helpers, Sign::Answers).await {
            return Some(step);
        } else if self.search.context.host.is_interrupted() {
            return None;
        }
        let lines = Some(self.reach(now).await?.lines.clone()).filter(|own| !own.is_empty())?;
        let lines = [tables_read_on(now.source.tree()?, lines[0]), lines].concat();
        let distance = |edit: &Edit| lines.iter().map(|line| line.abs_diff(edit.line())).min();
        let mut edits =
            rules::edits(&now.source, self.search.guide, &now.start.probes[0].case).concat();
        edits.retain(|edit| {
            distance(edit) <= Some(6) && edit.splices.iter().all(|own| own.site != Site::Fixed)
        });
        edits
            .sort_by_key(|edit| edit.cost + 12 * distance(edit).map_or(0, |own| own.min(3)) as i32);
        edits.truncate(OBSERVED);
        let edits = self.observer.furthering(&now.source, edits).await?;
        let helper = |edit| Survivor {
            misses: 1,
            ..Survivor::new(edit, Vec::new())
        };
        self.first_of(now, edits.iter().map(helper).collect(), Sign::Moves)
            .await
    }

    /// The first that really is progress.
    async fn first_of(
        &self,
        now: &mut Version,
        helpers: Vec<Survivor>,
        sign: Sign,
    ) -> Option<Step> {
        let mut best = None::<Step>;
        for Survivor {
            edit,
            failed,
            misses,
        } in helpers.into_iter().take(MEASURED)
        {
            let (draft, probes) = (now.start.draft.with(&edit), Vec::new());
            let mut version = self.version(Start { draft, probes });
            let gain = self.gain(now, &mut version, &edit, sign).await;
            debug!("{edit} removes {gain:?} failures");
            if gain.is_some() || best.is_none() && misses == 0 {
                let answers = version.answers.clone().unwrap_or_default();
                let mut probes = self.gauge.probes(&answers);
                let unseen = failed
                    .iter()
                    .filter(|&case| probes.iter().all(|own| own.case != *case));
                let unseen = Vec::from_iter(unseen.map(|case| Probe::new(case, None)));
                let at = probes.partition_point(|own| !own.is_passed());
                probes.splice(at..at, unseen);
                let passed = now.start.probes.iter().filter(|own| own.is_passed());
                probes.extend(passed.filter(|_| answers.is_empty()).cloned());
                version.start.probes = probes;
                best = Some(Step {
                    version,
                    line: now.start.draft.origin(edit.line()),
                    gain,
                });
            }
            if gain.is_some() {
                break;
            }
        }
        best.filter(|step| !step.version.start.probes.is_empty())
    }

    /// How many failures an edit removes. None unless it is real progress.
    async fn gain(
        &self,
        old: &mut Version,
        new: &mut Version,
        edit: &Edit,
        sign: Sign,
    ) -> Option<usize> {
        let before = Some(self.answers(old).await.clone()).filter(|own| !own.is_empty())?;
        let after = Some(self.answers(new).await.clone()).filter(|own| !own.is_empty())?;
        let (mended, broken) = (
            self.gauge.mended(&before, &after),
            self.gauge.mended(&after, &before),
        );
        let gain = mended.len().checked_sub(broken.len())?;
        let is_clear = self.gauge.is_progress(&before, &after);
        (is_clear || sign == Sign::Moves).then_some(())?;
        let moves = match self.reach(old).await {
            Some(old) => self
                .reach(new)
                .await
                .and_then(|new| Some((old.against(new)?, new))),
            None => None,
        };
        // Unseen, an edit that only hides a crash looks like one that mends a small fault.
        let is_large = 3 * gain >= self.gauge.failing(&before).count();
        let is_progress = moves.map_or(is_clear && is_large, |([later, sooner], reach)| {
            debug!("it goes wrong later on {later} games, and sooner on {sooner}");
            // An edit that is right only for some values leaves its own line at fault.
            let is_half_right = reach.culprits.contains(&edit.line());
            sooner == 0 && (is_clear || later >= 3 && !is_half_right)
        });
        let mended = mended.into_iter().take(2).cloned().collect();
        (is_progress && self.search.verifier.holds(&new.source, edit, mended).await).then_some(gain)
    }
}

/// A wrong value may have been copied from a table that was typed in elsewhere.
fn tables_read_on(tree: &Tree, line: usize) -> Vec<usize> {
    let variables = Variables::of(tree);
    let names = tree
        .all(Kind::Name)
        .filter(|own| own.line() == line && own.is_in(Kind::Index));
    let declared = names.filter_map(|name| Some(variables.named(name)?.declared));
    let is_table = |name: &Node<'_>| {
        let holder = name.enclosing(Kind::Declarator).unwrap_or(name.up());
        holder.all(Kind::Number).count() >= 4
    };
    declared.filter(is_table).map(Node::line).collect()
}
