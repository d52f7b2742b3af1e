//! Joins the report on a program to the report on the same logic without its habits.

use malpan_core::Text;

use super::faults::Faults;
use super::findings::Findings;
use super::types::{Block, Record, Report, paragraph};
use super::{compose::compose, failure, fix};
use crate::explain::moves::Sheet;
use crate::program::scaffolding::Habit;
use crate::run::tally::Tally;
use crate::run::trial::Verdict;
use crate::search::tidy::Tidied;
use crate::wording::{self as say, habits};

/// The verdict and the output stay those of the program as it is.
pub fn around(
    findings: &Findings<'_>,
    tally: &Tally,
    tidied: &Tidied,
    mut logic: Report,
) -> Report {
    let mut own = compose(findings, tally, logic.record.runs);
    let Some(it) = &findings.failure else {
        return own;
    };
    let faults = Faults {
        findings,
        failure: it,
        tally,
    };
    let told = paragraph(Text::join(
        faults.own_files().chain(sentences(findings, tidied)),
        " ",
    ));
    let (changes, has_passed) = (
        tidied.draft.changes(),
        logic.record.verdict == Verdict::Passed,
    );
    let mut notes = std::mem::take(&mut own.record.notes);
    notes.retain(|id| !["no-output", "too-slow"].contains(&&**id));
    let found = tidied.habits.iter().map(|own| id(own.0)).map(String::from);
    for id in found.chain(logic.record.notes.clone()) {
        notes.extend((!notes.contains(&id)).then_some(id));
    }
    if tidied.habits.iter().any(|own| own.0 == Habit::TestCount) {
        own.causes.push(habits::TEST_COUNT_IN_BRIEF);
    }
    if has_passed {
        let fix = fix::changes(say::fix::one_way(say::count(logic.record.tried)), &changes);
        let is_note =
            |block: &Block| matches!(block, Block::Fact { label, .. } if *label == say::NOTE);
        logic.sections.retain(|section| section.iter().all(is_note));
        let sections = failure::input_and_answers(findings, it)
            .into_iter()
            .chain([vec![told, fix]]);
        own.sections = sections.chain(logic.sections).collect();
        own.record.lines = changes.iter().map(|own| own.line).take(3).collect();
        (own.record.notes, own.record.fix) = (notes, Some(changes));
        own.sheet = findings
            .source()
            .map(|source| Sheet::of_source(source, None));
        return own;
    }
    let joined = |more: &Vec<_>| tidied.draft.and(more).changes();
    let fix = logic.record.fix.as_ref().map(joined);
    let partial = logic
        .record
        .partial_fix
        .as_ref()
        .map_or(changes.clone(), joined);
    let Record {
        verdict,
        output,
        message,
        exit_status,
        signal,
        ..
    } = own.record;
    logic.record = Record {
        partial_fix: fix.is_none().then_some(partial),
        fix,
        notes,
        verdict,
        output,
        message,
        exit_status,
        signal,
        ..logic.record
    };
    logic
        .sections
        .insert(0, vec![told, fix::changes(habits::FIRST_CHANGE, &changes)]);
    let others = Vec::from_iter(
        logic
            .causes
            .into_iter()
            .filter(|cause| !own.causes.contains(cause)),
    );
    if let (Some(sheet), Some(source)) = (&mut logic.sheet, findings.source()) {
        sheet.source.clone_from(&source.text);
    }
    Report {
        verdict_title: own.verdict_title,
        causes: [own.causes, others].concat(),
        ..logic
    }
}

fn id(habit: Habit) -> &'static str {
    match habit {
        Habit::File => "reads-file",
        Habit::TestCount => "test-count",
        Habit::DebugPrint | Habit::Label => "extra-output",
        Habit::BadExit => "bad-exit",
        Habit::WrittenFile => "writes-file",
    }
}

fn sentences(findings: &Findings<'_>, tidied: &Tidied) -> Vec<Text> {
    let lines = |habit| {
        Vec::from_iter(
            tidied
                .habits
                .iter()
                .filter(|own| own.0 == habit)
                .map(|own| own.1),
        )
    };
    let debugging = Vec::from_iter(lines(Habit::DebugPrint).iter().map(usize::to_string));
    // A file that a run has shown is told with its name already.
    let names = findings
        .source()
        .into_iter()
        .flat_map(|own| own.file_names());
    let unseen = names
        .filter(|_| findings.search.own_files.is_none())
        .filter_map(|file| {
            let line = file.line.filter(|own| {
                [lines(Habit::File), lines(Habit::WrittenFile)]
                    .concat()
                    .contains(own)
            })?;
            Some(if file.is_written {
                say::writes_file(&file.path, line)
            } else {
                say::reads_file_on(&file.path, line)
            })
        });
    let others = [
        lines(Habit::TestCount).first().map(habits::test_count),
        match &debugging[..] {
            [] => None,
            [line] => Some(habits::debug_print(line)),
            all => Some(habits::debug_prints(all.join(", "))),
        },
        lines(Habit::Label).first().map(habits::label),
        lines(Habit::BadExit).first().map(habits::bad_exit),
    ];
    unseen.chain(others.into_iter().flatten()).collect()
}
