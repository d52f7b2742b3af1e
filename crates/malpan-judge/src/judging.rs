//! The course of one judging: find a failure, set habits aside, and go through the stages.

use std::cell::Cell;
use std::time::Duration;

use malpan_core::{Game, Rng};

use crate::fix;
use crate::report::{
    Audience, Cause, Earlier, Failure, Findings, Options, Program, Report, Subject, around, compose,
};
use crate::run::host::{Hindrance, Host, Stage};
use crate::run::trial::{Fault, Verdict};
use crate::run::{context::Context, runner::Runner, tally::Tally, times, toolchain::distrust};
use crate::search::tidy;
use crate::stages::*;

/// The judging of a learner's program, or of a copy that has some of its faults mended.
pub struct Judging<'a, H> {
    pub host: &'a H,
    pub subject: Subject<'a>,
    pub options: &'a Options,
    /// For fresh inputs.
    pub budget: Duration,
    pub runs: &'a Cell<u64>,
    pub audience: &'a dyn Audience,
    /// Whether a copy without the program's habits may be judged in its place.
    pub sets_aside: bool,
}

/// Passes on each report after a change, or not at all.
struct Relay<'a>(Option<&'a dyn Audience>, &'a dyn Fn(Report) -> Report);

impl Audience for Relay<'_> {
    fn show_failure(&self, report: &Report) {
        self.0
            .inspect(|own| own.show_failure(&self.1(report.clone())));
    }

    fn show_draft(&self, report: &Report) {
        self.0
            .inspect(|own| own.show_draft(&self.1(report.clone())));
    }
}

impl<H: Host> Judging<'_, H> {
    pub async fn report(&self, program: &Program) -> Report {
        let Self {
            host,
            subject,
            options,
            runs,
            ..
        } = *self;
        let mut findings = Findings::new(subject, program, options, host.confinement());
        let source = program.source.as_ref();
        let context = match subject.problem() {
            Ok(problem) => Context::new(host, problem, findings.limits(), runs),
            Err(hindrance) => {
                findings.hindrance = Some(hindrance);
                return compose(&findings, &Tally::default(), 0);
            }
        };
        let end =
            (options.max_time).map_or(Duration::MAX, |time| host.now() + time + options.budget);
        host.announce(Stage::Building);
        let unnamed = source.filter(|_| !program.is_named);
        let built = match unnamed.and_then(|source| distrust(host, source)) {
            Some(distrust) => Err(Hindrance::Untrusted(distrust)),
            None => (host.build(source, context.limits, &mut findings.notes)).await,
        };
        let mut tally = Tally::default();
        match built {
            Ok(built) => {
                let mut runner = Runner::new(&context, &built, source, end);
                if let Some(report) = self.examine(&mut runner, &mut findings).await {
                    return report;
                }
                (findings.hindrance, tally) = (runner.hindrance(), runner.into_tally());
            }
            Err(hindrance) => findings.hindrance = Some(hindrance),
        }
        if let Some(excuse) = excuse(host, &findings, &tally).await {
            findings = Findings::new(subject, program, options, host.confinement());
            (findings.hindrance, tally) = (Some(excuse), Tally::default());
        }
        // An interrupted question to a compiler looks like a missing compiler.
        if host.is_interrupted() {
            findings.hindrance = Some(Hindrance::Interrupted);
        }
        compose(&findings, &tally, runs.get())
    }

    /// Gives a report only if a tidier copy was judged. Otherwise the findings have it all.
    async fn examine(
        &self,
        runner: &mut Runner<'_, H>,
        findings: &mut Findings<'_>,
    ) -> Option<Report> {
        let (options, rng) = (self.options, &mut Rng::new(self.options.seed));
        let has_tree = runner.source.is_some_and(|source| source.tree().is_some());
        let sets_aside =
            self.sets_aside && has_tree && options.only.is_none() && !options.withholds_cause;
        findings.search.stops_early = sets_aside;
        findings.failure = find_failure(runner, findings, self.budget, rng).await;
        if sets_aside && let Some(report) = self.without_habits(runner, findings).await {
            return Some(report);
        }
        let was_cut = findings.search.has_stopped_early(runner);
        findings.search.stops_early = false;
        if was_cut {
            findings.failure = find_failure(runner, findings, self.budget, rng).await;
        }
        if options.max_time.is_none() {
            runner.end = runner.now() + times::AFTER_SUITE;
        }
        if findings.failure.is_some() {
            self.audience
                .show_failure(&compose(findings, runner.tally(), self.runs.get()));
            self.explain(runner, findings, rng).await;
        }
        None
    }

    async fn without_habits(
        &self,
        runner: &mut Runner<'_, H>,
        findings: &mut Findings<'_>,
    ) -> Option<Report> {
        let failure = findings
            .failure
            .as_ref()
            .filter(|_| runner.hindrance().is_none())?;
        let tidied =
            tidy::tidied(runner, &failure.trial, findings.search.own_files.as_ref()).await?;
        let join = |logic| around(findings, runner.tally(), &tidied, logic);
        let relay = Relay(Some(self.audience), &join);
        // The copy is a fix, and is given as long as any other.
        let budget = self
            .options
            .budget
            .min(times::for_a_fix(self.options.budget));
        let judging = Judging {
            budget,
            audience: &relay,
            sets_aside: false,
            ..*self
        };
        let mut logic = Box::pin(judging.report(&findings.program.with(&tidied.draft))).await;
        if matches!(
            logic.record.verdict,
            Verdict::CompileError | Verdict::NotJudged
        ) {
            return None;
        } else if let Some(input) = &logic.record.input {
            // What is reported of a run is what the program does as it is.
            let trial = runner
                .try_alone(&runner.context.problem.case(input)?, runner.context.limits)
                .await;
            findings.failure.as_mut()?.trial = trial.filter(|own| own.fault.is_some())?;
        }
        logic.record.runs = self.runs.get();
        Some(around(findings, runner.tally(), &tidied, logic))
    }

    /// The stages, in order.
    async fn explain(
        &self,
        runner: &mut Runner<'_, H>,
        findings: &mut Findings<'_>,
        rng: &mut Rng,
    ) {
        // Runs a stage if it is wanted and can help. Should it panic, only its own finding is lost.
        macro_rules! stage {
            ($failure:ident if $is_wanted:expr => $work:expr) => {
                stage!($failure even_by_chance if $failure.is_of_logic() && $is_wanted => $work)
            };
            ($failure:ident even_by_chance if $is_wanted:expr => $work:expr) => {
                if let Some(mut $failure) = findings.failure.take() {
                    if runner.hindrance().is_none() && $is_wanted {
                        $failure.has_lost_stage |= panics(async { $work }).await;
                    }
                    findings.failure = Some($failure);
                }
            };
        }
        // The same, for a stage that only a game has.
        macro_rules! of_game {
            ($game:ident, $($stage:tt)*) => {
                if let Some($game) = self.subject.game() {
                    stage!($($stage)*)
                }
            };
        }
        let (options, has_dice) = (self.options, self.subject.game() == Some(Game::DiceYutnori));
        let (searches, tells) = (options.only.is_none(), !options.withholds_cause);
        let follows = tells && options.follows_moves;
        let is_wrong = |it: &Failure| searches && it.trial.is_wrong_or_broken();
        let is_unnamed = |it: &Failure| !matches!(it.cause, Cause::Named(_) | Cause::Design(_));
        let is_unknown = |it: &Failure| matches!(it.cause, Cause::Unknown);
        let is_followed = |it: &Failure| follows || tells && is_unknown(it);
        let is_silent = |it: &Failure| {
            it.trial.fault == Some(Fault::NoAnswer) && it.trial.run.output.trim().is_empty()
        };
        let mut is_broken = false;

        of_game!(game, it if follows && it.trial.is_wrong_or_broken() => foresee_copy(runner, game, &it));
        stage!(it if is_wrong(&it) => repeat(runner, &mut it).await);
        stage!(it if searches => is_broken = always_breaks(runner, &it).await);
        stage!(it if searches && has_dice && is_slow(runner) => name_by_short_games(runner, &mut it, rng).await);
        of_game!(game, it if searches && it.trial.is_wrong_answer() && is_unnamed(&it) => name(runner, game, &mut it, rng).await);
        of_game!(game, it if is_unknown(&it) => name_design(runner, game, &mut it, tells).await);
        of_game!(game, it if is_wrong(&it) => try_other_games(runner, game, &mut it, findings).await);
        of_game!(game, it if is_unknown(&it) => read_board(runner, game, &mut it, rng).await);
        stage!(it if searches && it.is_unexplained() => shrink(runner, &mut it, rng).await);
        stage!(it if follows && is_silent(&it) => follow_prints(runner, &mut it).await);
        let is_hopeless = |it: &Failure| is_broken && it.trial.fault == Some(Fault::NoAnswer);
        of_game!(game, it if is_followed(&it) && !is_hopeless(&it) => follow_moves(runner, game, &mut it).await);
        stage!(it if is_followed(&it) && has_dice && it.trial.is_wrong_answer() && it.followed.is_none() => follow_line(runner, &mut it).await);
        stage!(it if follows && has_dice => time_lines(runner, &mut it).await);
        of_game!(game, it if tells && is_unknown(&it) => name_for_this_input(runner, game, &mut it));
        stage!(it even_by_chance if follows && is_unnamed(&it) && !it.trial.is_right() && !matches!(it.cause, Cause::OwnFile) => find_overruns(runner, &mut it).await);
        stage!(it if tells && searches => point_at_lines(runner.source, &mut it));

        let time = options.fix_time.min(if is_broken {
            times::HOPELESS
        } else {
            Duration::MAX
        });
        let has_time = !time.is_zero() && findings.search.own_files.is_none();
        let could_fix = |it: &Failure| {
            let is_sound =
                it.is_of_logic() && !matches!(it.cause, Cause::Design(_)) && !is_hopeless(it);
            is_sound && fix::could_help(runner, &it.trial)
        };
        if tells && searches && has_time && findings.failure.as_ref().is_some_and(could_fix) {
            self.audience
                .show_draft(&compose(findings, runner.tally(), self.runs.get()));
            stage!(it if true => find_fix(runner, self.subject.game(), &mut it, options, time).await);
            stage!(it if follows => it.remaining = self.remaining(findings.program, &it).await);
        }
        let compares = follows && !is_broken && runner.tally().time_out.is_none();
        of_game!(game, it if compares && is_wrong(&it) && !it.is_told() => compare(runner, game, &mut it, rng).await);
    }

    /// The report on the program with the edits that only help.
    async fn remaining(&self, program: &Program, failure: &Failure) -> Option<Box<Report>> {
        let edited = program.with(&failure.partial()?.draft);
        let (fix_time, max_time, earlier) =
            (Duration::ZERO, Some(times::REMAINING), Earlier::default());
        let options = &Options {
            fix_time,
            max_time,
            earlier,
            ..self.options.clone()
        };
        let judging = Judging {
            options,
            audience: &Relay(None, &|own| own),
            sets_aside: false,
            ..*self
        };
        let report = Box::pin(judging.report(&edited)).await;
        let is_whole = report.record.notes.iter().all(|id| id != "cut-short");
        is_whole.then(|| report.into())
    }
}
