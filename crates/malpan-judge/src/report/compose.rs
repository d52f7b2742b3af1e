//! Makes a report of the evidence.

use malpan_core::mistakes::Model;
use malpan_core::unstable::{grouped, shortened};
use malpan_core::{Lang, Puzzle, Text};

use super::failure::{explained, failure};
use super::faults::Faults;
use super::outcome::{note_text, other_game, pass, unfinished};
use super::types::{Block, Record, Report, Verdict, paragraph, verbatim};
use super::{fix, moves};
use crate::evidence::{Evidence, Explanation};
use crate::explain::shared::Shared;
use crate::fix::Repair;
use crate::host::{Ending, Hindrance, Limits, MEGABYTE};
use crate::note::Note;
use crate::wording as say;
use crate::{Options, Program};

pub fn compose<P: Puzzle>(
    puzzle: P,
    program: &Program,
    options: &Options<P::Case>,
    limits: Limits,
    evidence: &Evidence<P::Case>,
) -> Report {
    let (game, finding) = (puzzle.game(), evidence.finding.as_ref());
    let language = program.source.as_ref().map(|source| source.language);
    let faults = finding.map(|finding| Faults {
        evidence,
        finding,
        limits,
        language,
        venue: options.venue,
    });
    let explanation = finding.map(|finding| match finding.explanation {
        Explanation::Named(_) | Explanation::Board(_) | Explanation::Unknown
            if options.withholds_cause =>
        {
            &Explanation::Unsought
        }
        ref explanation => explanation,
    });
    let diagnosis = match explanation {
        Some(Explanation::Named(diagnosis)) => Some(diagnosis),
        _ => None,
    };
    let model = diagnosis
        .map(|found| found.model.clone())
        .unwrap_or_default();
    let hindrance = evidence.hindrance.clone().filter(|_| finding.is_none());

    let account = (evidence.account.as_ref()).and_then(|account| account.as_ref().ok());

    let changes = match &evidence.repair {
        Some(Repair::Verified(fix)) => Some(fix.changes.clone()),
        _ => None,
    };
    let feature = match &evidence.shared {
        Some(Shared::Feature(feature, _)) => Some(feature),
        _ => None,
    };
    let fixed = changes.iter().flatten().map(|change| change.line);
    let hints = account.iter().flat_map(|account| &account.hints);
    let (mut lines, mut pointed) = (Vec::new(), fix::pointed(program, evidence));
    let mut adds = |line: usize| {
        let is_new = lines.len() < 3 && !lines.contains(&line);
        lines.extend(is_new.then_some(line));
        is_new
    };
    for line in fixed.chain(hints.map(|hint| hint.line)) {
        adds(line);
    }
    pointed.retain(|line| changes.is_none() && adds(line.number));

    let warning = evidence.notes.iter().find_map(|note| match note {
        Note::MissingReturn(warning)
            if finding.is_some() && diagnosis.is_none() && !options.withholds_cause =>
        {
            Some(warning.clone())
        }
        _ => None,
    });
    let told = (evidence.notes.iter())
        .filter(|note| !matches!(note, Note::MissingReturn(_)) || warning.is_some());
    let mut notes = Vec::from_iter(told.map(|note| (Some(note.id()), note_text(note))));
    let (mut sections, mut causes, mut record_notes) = (Vec::new(), Vec::new(), Vec::new());
    let verdict = if let Some((faults, explanation)) = faults.as_ref().zip(explanation) {
        // These come first, since they may be the whole reason for what follows.
        let other_game = evidence.other_game.map(|other| other_game(other, game));
        sections.push(Vec::from_iter(
            other_game.iter().map(|[told, _]| paragraph(told.clone())),
        ));
        sections.push(faults.own_files().into_iter().map(paragraph).collect());
        sections.extend(failure(faults.finding));
        sections.push(Vec::from_iter(faults.in_reported_run().map(paragraph)));
        let trial = &faults.finding.trial;
        sections.push(Vec::from_iter(evidence.shared.iter().map(fix::shared)));
        sections.push(explained(
            puzzle,
            faults.finding,
            explanation,
            options,
            account.is_some() || changes.is_some(),
        ));
        sections.push(match &evidence.account {
            Some(Ok(account)) => moves::blocks(account, trial.fault, trial.expected),
            Some(Err(silence)) if changes.is_none() => vec![paragraph(moves::silence(*silence))],
            _ => Vec::new(),
        });
        sections.push(Vec::from_iter(
            (!pointed.is_empty()).then_some(Block::Lines { lines: pointed }),
        ));
        sections.push(Vec::from_iter(
            evidence
                .repair
                .iter()
                .map(|repair| fix::repair(repair, options.venue)),
        ));
        sections.push(Vec::from_iter(diagnosis.map(|_| Block::Comparison)));
        notes.extend(
            evidence
                .hindrance
                .is_some()
                .then_some((Some("cut-short"), say::CUT_SHORT)),
        );
        let risk = evidence.risk.clone().filter(|_| evidence.has_skipped_fix);
        notes.extend(risk.map(|risk| (Some("no-edits-run"), say::no_edits_run(risk))));
        notes.extend(faults.in_other_runs().into_iter().map(|text| (None, text)));
        (causes, record_notes) = faults.in_brief(explanation);
        causes.splice(..0, other_game.map(|[_, in_brief]| in_brief));
        trial.verdict()
    } else if let Some(hindrance) = &hindrance {
        let (verdict, cause, block) = unfinished(hindrance, evidence.tried.len());
        causes.push(Text::new(|lang| shortened(cause.get(lang), 80)));
        sections.push(vec![block]);
        record_notes.extend((*hindrance == Hindrance::OutOfTime).then_some("cut-short"));
        verdict
    } else {
        sections.extend(pass(options, limits, evidence));
        Verdict::Passed
    };
    record_notes.splice(..0, notes.iter().filter_map(|note| note.0));
    record_notes.dedup();
    sections.push(
        notes
            .into_iter()
            .map(|(_, value)| Block::Fact {
                label: say::NOTE,
                value,
            })
            .collect(),
    );
    sections.retain(|section: &Vec<Block>| !section.is_empty());

    let trial = finding.map(|finding| &finding.trial);
    let spelled = |model: &Model| model.mistakes().iter().map(ToString::to_string).collect();
    let with_parameters = model
        .mistakes()
        .iter()
        .map(|mistake| (mistake.id().to_owned(), mistake.parameters()));
    let record = Record {
        format: 1,
        game,
        program: program.name.clone(),
        verdict,
        confined: evidence.is_confined,
        runs: evidence.runs,
        tried: evidence.tried.len(),
        failed: evidence.failed.len(),
        input: trial.map(|trial| trial.case.to_string()),
        expected: trial.map(|trial| trial.expected),
        output: trial.map(|trial| trial.run.output.clone()),
        mistakes: model
            .mistakes()
            .iter()
            .map(|mistake| mistake.id().to_owned())
            .collect(),
        parameters: with_parameters
            .filter(|(_, parameters)| !parameters.is_empty())
            .collect(),
        alternatives: diagnosis
            .iter()
            .flat_map(|found| &found.alternatives)
            .map(spelled)
            .collect(),
        board: match explanation {
            Some(Explanation::Board(entries)) => entries.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        },
        passes_as: (evidence.other_game.filter(|other| other.passes))
            .map(|other| other.game.to_string()),
        situation: (evidence.shared.as_ref())
            .map(|_| feature.map_or("every-input".into(), |feature| feature.id.to_string())),
        first_wrong: account.and_then(moves::first_wrong),
        lines,
        fix: changes,
        notes: record_notes.into_iter().map(String::from).collect(),
        message: match &hindrance {
            Some(Hindrance::DoesNotCompile(message)) => Some(message.clone()),
            Some(other) => Some(unfinished(other, 0).1.get(Lang::En).to_owned()),
            None => trial
                .map(|trial| trial.run.errors.clone())
                .filter(|text| !text.is_empty())
                .or(warning),
        },
        exit_status: trial.and_then(|trial| {
            if let Ending::Exited(status) = trial.run.ending {
                Some(status)
            } else {
                None
            }
        }),
        signal: trial.and_then(|trial| {
            if let Ending::Crashed(name) = &trial.run.ending {
                Some(name.clone())
            } else {
                None
            }
        }),
        input_file: None,
        seed: options.seed,
        cpu_seconds: evidence.peak.cpu.as_millis() as f64 / 1000.0,
        memory_mb: evidence.peak.memory.div_ceil(MEGABYTE),
    };
    let passed = || {
        options
            .only
            .clone()
            .unwrap_or_else(|| puzzle.suite().swap_remove(0).case)
            .to_string()
    };
    let mut details = vec![Text::new(|lang| format!("{game} {}", game.title(lang)))];
    details.extend(language.map(|language| verbatim(language.name())));
    details.extend(
        match [record.failed, record.tried].map(|count| grouped(count as u64)) {
            [failed, tried] if record.failed > 0 && record.tried > 1 => {
                Some(say::fix::fails(failed, tried))
            }
            _ => (evidence.runs > 0).then(|| say::run_count(evidence.runs)),
        },
    );
    let is_timed =
        ["cut-short", "too-slow", "answers-vary"].map(|id| record.notes.contains(&id.into()));
    let has_run_out = matches!(
        evidence.repair,
        Some(Repair::NotFound {
            is_cut_short: true,
            ..
        })
    );
    Report {
        would_repeat: !is_timed.contains(&true)
            && !has_run_out
            && matches!(hindrance, None | Some(Hindrance::DoesNotCompile(_))),
        shown: record
            .input
            .clone()
            .or((verdict == Verdict::Passed).then(passed)),
        record,
        verdict_title: verdict.title(),
        details: Text::join(details, ", "),
        sections,
        causes,
        sheet: account.map(|account| account.sheet.clone()),
        opens_at: (account.filter(|account| account.is_shown && account.number > 0))
            .map(|account| (account.turn, account.piece))
            .or(feature.and_then(|feature| feature.at)),
        model,
        hindrance,
        written_for: (evidence.other_game.filter(|other| !other.has_same_inputs))
            .map(|other| other.game),
    }
}
