//! Runs the copy of a program that follows its totals.

use std::time::Duration;

use log::debug;
use malpan_core::yut::Cell;
use malpan_core::yut::unstable::Sums;

use crate::problem::Case;
use crate::program::source::SourceCode;
use crate::program::totals::{self, Role, Sites, Table};
use crate::run::context::{Context, inputs_of};
use crate::run::host::{Batch, Execution, Files, Host};

/// How many additions and tests show which additions add up scores.
const SURVEY: u64 = 100_000;

pub struct Follower<'a, H: Host> {
    context: &'a Context<'a, H>,
    built: H::Built,
    files: Files,
    cpu: Duration,
    pub sites: Sites<'a>,
    pub roles: Vec<Role>,
}

/// All that a search has added up.
pub struct Searched {
    pub sums: Sums,
    /// For each of those totals, the moment at which it was first made, and by which addition.
    pub origins: Vec<(u64, usize)>,
}

/// The copy that a follower will build.
pub fn copy(source: &SourceCode) -> Option<SourceCode> {
    Some(totals::copy(source, &Sites::of(source.small_tree()?)))
}

impl<'a, H: Host> Follower<'a, H> {
    /// None unless the copy compiles, and adds up scores on this case. A run may take `cpu`.
    pub async fn new(
        context: &'a Context<'a, H>,
        source: &'a SourceCode,
        files: &Files,
        case: &Case,
        cpu: Duration,
    ) -> Option<Self> {
        let sites = Sites::of(source.small_tree()?);
        let roles = vec![Role::Unknown; Some(sites.additions.len()).filter(|&own| own > 0)?];
        let built = context.build(&totals::copy(source, &sites)).await;
        let built = built
            .inspect_err(|error| debug!("no copy follows the totals: {error:?}"))
            .ok()?;
        let mut follower = Self {
            context,
            built,
            files: files.clone(),
            cpu,
            sites,
            roles,
        };
        let survey = follower.run([(case, None, SURVEY)]).await.pop()?;
        let is_score = |number| Cell::all().any(|cell| i64::from(cell.score()) == number);
        follower.roles = totals::roles(&survey.trace, &follower.sites, is_score);
        let lines = Vec::from_iter(follower.scoring().map(|index| follower.line_of(index)));
        debug!("scores are added on lines {lines:?}");
        (!lines.is_empty()).then_some(follower)
    }

    /// The additions that add a score to a total.
    pub fn scoring(&self) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(|&at| matches!(self.roles[at], Role::ToLeft | Role::ToRight))
    }

    pub fn line_of(&self, addition: usize) -> usize {
        self.sites
            .additions
            .get(addition)
            .map_or(0, |node| node.line())
    }

    /// Runs each case, perhaps with a test waived from some moment on, until another moment.
    pub async fn run(
        &self,
        jobs: impl IntoIterator<Item = (&Case, Option<(usize, u64)>, u64)>,
    ) -> Vec<Execution> {
        let job = |(case, waived, until)| (case, totals::setting(&self.roles, waived, until));
        let (cases, watches): (Vec<&Case>, _) = jobs.into_iter().map(job).unzip();
        let (inputs, files) = (inputs_of(cases), self.files.watching(watches));
        let batch = Batch::new(&inputs, self.context.limits.with_cpu(self.cpu)).with_files(files);
        (self.context.run(&self.built, &batch).await).unwrap_or_default()
    }

    /// Bounds on what a line could reach are left out.
    pub fn searched(&self, table: &Table, counts_zeros: bool) -> Searched {
        let (mut sums, mut origins, mut totals) =
            (Sums::new(counts_zeros), vec![(0, 0)], vec![Some(0)]);
        let additions = 0..self.roles.len();
        let is_bound = |at| self.roles[at] == Role::Passing && self.sites.is_compared(at);
        let is_bound = Vec::from_iter(additions.map(is_bound));
        let is_backwards = table.entries.iter().any(|entry| entry.is_under_way);
        for entry in &table.entries {
            let before =
                totals[entry.total].filter(|_| is_bound.get(entry.addition) == Some(&false));
            let before = before.filter(|_| entry.is_under_way == is_backwards);
            let total = before.map(|before| sums.add(before, Table::points(entry)));
            origins
                .extend((total == Some(origins.len())).then_some((entry.moment, entry.addition)));
            totals.push(total);
        }
        Searched { sums, origins }
    }
}
