//! Judges an edited source as any other program is judged.

use std::time::Duration;

use malpan_core::{Puzzle, Rng};

use super::edit::{Change, Draft};
use crate::evidence::Evidence;
use crate::host::{Host, Stage};
use crate::runner::Runner;
use crate::search;
use crate::source::SourceCode;

/// Changes with which the program has passed.
pub struct Fix {
    pub changes: Vec<Change>,
    /// On how many inputs.
    pub tried: usize,
}

pub struct Verifier {
    /// No other stage draws from it, so its inputs are ones that the search never saw.
    pub rng: Rng,
    pub budget: Duration,
    /// When the time for the whole judging runs out.
    pub end: Duration,
}

impl Verifier {
    /// The error has the case that the edited program fails, unless it was not judged.
    pub async fn verify<P: Puzzle, H: Host>(
        &mut self,
        original: &Runner<'_, P, H>,
        evidence: &mut Evidence<P::Case>,
        draft: &Draft,
    ) -> Result<Fix, Option<P::Case>> {
        let Runner {
            host,
            puzzle,
            limits,
            ..
        } = *original;
        let source = SourceCode::new(&draft.text(), original.source.ok_or(None)?.language);
        host.announce(Stage::Verifying);
        let built = host.build(Some(&source), limits, &mut Vec::new()).await;
        let runner = Runner {
            host,
            built: &built.or(Err(None))?,
            puzzle,
            source: Some(&source),
            limits,
            end: self.end,
        };
        let own = search::suite(&runner, Evidence::new()).await;
        let own = search::fresh_inputs(&runner, own, self.budget, &mut self.rng).await;
        host.announce(Stage::Fixing);
        evidence.runs += own.runs;
        let is_whole =
            own.hindrance.is_none() && own.own_files.is_none() && own.tried.len() > own.from_suite;
        match own.failures.into_iter().next() {
            None if is_whole => Ok(Fix {
                changes: draft.changes(),
                tried: own.tried.len(),
            }),
            failure => Err(failure.map(|trial| trial.case)),
        }
    }
}
