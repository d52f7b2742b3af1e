//! Makes a report of the findings.

use malpan_core::unstable::shortened;
use malpan_core::{Game, Text};

use super::faults::Faults;
use super::findings::{Cause, Failure, Findings};
use super::types::{Block, Record, Report, fact, paragraph, verbatim};
use super::{earlier, failure, fix, line, moves, outcome, record, slowness};
use crate::explain::moves::Sheet;
use crate::run::host::Hindrance;
use crate::run::tally::Tally;
use crate::run::trial::Verdict;
use crate::wording as say;

/// Its id in JSON, its sentence, or both.
type Note = (Option<&'static str>, Option<Text>);

/// All that is said of a verdict.
#[derive(Default)]
struct Body {
    sections: Vec<Vec<Block>>,
    causes: Vec<Text>,
    notes: Vec<Note>,
}

/// A report with one of these notes depends on how busy the computer was, or on chance.
const UNREPEATABLE: [&str; 3] = ["cut-short", "too-slow", "answers-vary"];

pub fn compose(findings: &Findings<'_>, tally: &Tally, runs: u64) -> Report {
    let failure = findings.failure.as_ref();
    let hindrance = findings.hindrance.as_ref().filter(|_| failure.is_none());
    let mut body = Body::default();
    let verdict = match (failure, hindrance) {
        (Some(failure), _) => body.tell_failure(findings, failure, tally),
        (_, Some(hindrance)) => body.tell_hindrance(hindrance, tally),
        _ => {
            body.sections = outcome::pass(findings, tally);
            Verdict::Passed
        }
    };
    let of_build = (findings.told_notes()).map(|own| (Some(own.id()), Some(outcome::note(own))));
    let (ids, texts): (Vec<_>, Vec<_>) = of_build.chain(body.notes).unzip();
    let notes = texts.into_iter().flatten().map(|own| fact(say::NOTE, own));
    body.sections.push(notes.collect());
    body.sections.retain(|section| !section.is_empty());
    let mut record = record::of(findings, tally, verdict, runs);
    record.notes = ids.iter().flatten().map(|&id| id.into()).collect();
    record.notes.dedup();
    if let Some(wrong) = record.first_wrong.filter(|_| record.mistakes.is_empty()) {
        let has_dice = findings.subject.game() == Some(Game::DiceYutnori);
        body.causes.push(match (wrong.turn, wrong.piece) {
            (die, _) if has_dice => say::wrong_die_in_brief(die),
            (0, _) => say::WRONG_START_IN_BRIEF,
            (turn, None) => say::wrong_turn_in_brief(turn),
            (turn, Some(piece)) => say::wrong_move_in_brief(turn, piece),
        });
    }
    let news = earlier::news(findings, tally, &record);
    body.sections
        .splice(..0, news.map(|text| vec![paragraph(text)]));

    let is_timed = ids.iter().flatten().any(|id| UNREPEATABLE.contains(id))
        || (failure.and_then(Failure::no_fix)).is_some_and(|search| search.is_cut_short);
    let traced = failure.and_then(Failure::trace);
    let shown_move = traced.filter(|own| own.is_shown && own.number > 0);
    let feature_at = failure.and_then(|own| own.feature()?.0.at);
    let other_game = failure.and_then(|own| own.other_game.filter(|it| !it.has_same_inputs));
    let passed = tally.seen.first().filter(|_| verdict == Verdict::Passed);
    let model = match findings.cause() {
        Cause::Named(diagnosis) => diagnosis.model.clone(),
        _ => Default::default(),
    };
    let followed = failure.and_then(|own| Some((own.followed.as_ref()?, &own.trial)));
    let own_line = followed
        .and_then(|(own, trial)| Some((line::replay(own, trial, &model)?, line::pieces(own))));
    let listing = findings
        .source()
        .map(|own| Sheet::of_source(own, followed.map(|own| own.0.finding.die)));
    Report {
        verdict_title: verdict.title(),
        details: details(findings, &record),
        sections: body.sections,
        causes: body.causes,
        sheet: traced.map(|traced| traced.sheet.clone()).or(listing),
        opens_at: shown_move.map(|own| (own.turn, own.piece)).or(feature_at),
        model,
        own_line,
        obstacle: hindrance.and_then(outcome::obstacle),
        would_repeat: !is_timed && matches!(hindrance, None | Some(Hindrance::DoesNotCompile(_))),
        written_for: other_game.map(|other| other.game),
        shown: (record.input.clone()).or(passed.map(|seen| seen.case.input.clone())),
        record,
    }
}

impl Body {
    fn tell_failure(&mut self, findings: &Findings<'_>, it: &Failure, tally: &Tally) -> Verdict {
        let (faults, source) = (
            Faults {
                findings,
                failure: it,
                tally,
            },
            findings.source(),
        );
        let other_game = (it.other_game.zip(findings.subject.game()))
            .map(|(other, own)| outcome::other_game(other, own));
        let ([input, answers], repair) = (
            failure::input_and_answers(findings, it),
            it.repair.iter().flatten(),
        );
        let timed = |own| slowness::blocks(own, findings.limits().cpu, source);
        let compares = matches!(findings.cause(), Cause::Named(_)) || it.followed.is_some();
        self.sections = vec![
            // These come first, since they may be the whole reason for what follows.
            Vec::from_iter(other_game.iter().map(|[told, _]| paragraph(told.clone()))),
            Vec::from_iter(faults.own_files().map(paragraph)),
            input,
            answers,
            Vec::from_iter(faults.in_reported_run().map(paragraph)),
            Vec::from_iter(
                it.slowness
                    .iter()
                    .filter(|_| !it.trial.is_wrong_answer())
                    .flat_map(timed),
            ),
            Vec::from_iter(
                it.prints
                    .iter()
                    .flat_map(|own| failure::silence(own, source)),
            ),
            failure::overruns(&it.overruns, source),
            Vec::from_iter(it.shared.iter().map(fix::shared)),
            failure::explained(findings, it),
            match &it.traced {
                Some(Ok(traced)) => moves::blocks(traced, &it.trial, source),
                Some(Err(why))
                    if it.fix().is_none()
                        && it.overruns.is_empty()
                        && !matches!(it.cause, Cause::Design(_)) =>
                {
                    vec![paragraph(moves::untraced(*why))]
                }
                _ => Vec::new(),
            },
            Vec::from_iter(
                it.followed
                    .iter()
                    .flat_map(|own| line::blocks(own, &it.trial, source)),
            ),
            Vec::from_iter(Block::lines(source, fix::lines(it).1)),
            Vec::from_iter(repair.flat_map(|own| {
                fix::repair(own, it.remaining.as_deref(), findings.options.interface)
            })),
            Vec::from_iter(compares.then_some(Block::Comparison)),
            // A wrong answer matters more than its speed.
            Vec::from_iter(
                it.slowness
                    .iter()
                    .filter(|_| it.trial.is_wrong_answer())
                    .flat_map(timed),
            ),
        ];
        let distrust = it.repair.as_ref().and_then(|own| own.as_ref().err());
        let gaps = [
            findings
                .hindrance
                .as_ref()
                .map(|_| ("cut-short", say::CUT_SHORT)),
            it.has_lost_stage
                .then_some(("explanation-failed", say::LOST_STAGE)),
            distrust.map(|why| ("no-edits-run", say::no_edits_run(outcome::distrust(why)))),
        ];
        let (Self { notes, causes, .. }, (in_brief, ids)) = (self, faults.in_brief());
        notes.extend((gaps.into_iter().flatten()).map(|(id, text)| (Some(id), Some(text))));
        notes.extend((faults.in_other_runs().into_iter()).map(|text| (None, Some(text))));
        notes.extend(ids.into_iter().map(|id| (Some(id), None)));
        causes.extend(other_game.map(|[_, own]| own).into_iter().chain(in_brief));
        it.trial.verdict()
    }

    fn tell_hindrance(&mut self, hindrance: &Hindrance, tally: &Tally) -> Verdict {
        let (verdict, cause, block) = outcome::unfinished(hindrance, tally.counts()[1]);
        self.sections = vec![vec![block]];
        self.causes = vec![Text::new(|lang| shortened(cause.get(lang), 80))];
        let is_cut_short = *hindrance == Hindrance::OutOfTime;
        (self.notes).extend(is_cut_short.then_some((Some("cut-short"), None)));
        verdict
    }
}

fn details(findings: &Findings<'_>, record: &Record) -> Text {
    // After very many inputs, not all are kept to be compared.
    let compared = findings.failure.as_ref().and_then(Failure::feature);
    let [failed, tried] = compared.map_or([record.failed, record.tried], |(_, own)| own.total());
    let count = match failed > 0 && tried > 1 {
        true => Some(say::fix::fails(say::count(failed), say::count(tried))),
        false => (record.runs > 0).then(|| say::run_count(record.runs)),
    };
    let title = Some(findings.subject.heading()).filter(|own| *own != Text::default());
    let language = findings.source().map(|own| verbatim(own.language.name()));
    Text::join([title, language, count].into_iter().flatten(), ", ")
}
