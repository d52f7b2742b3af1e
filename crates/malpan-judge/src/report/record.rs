//! The facts of a report, for JSON.

use malpan_core::Lang;
use malpan_core::mistakes::Mistake;

use super::findings::{Cause, Findings};
use super::types::{FirstWrong, Record};
use super::{fix, outcome};
use crate::explain::shared::Shared;
use crate::run::host::{Ending, Hindrance, MEGABYTE};
use crate::run::note::Note;
use crate::run::tally::Tally;
use crate::run::trial::Verdict;

/// It has no notes yet.
pub fn of(findings: &Findings<'_>, tally: &Tally, verdict: Verdict, runs: u64) -> Record {
    let (failure, [failed, tried]) = (findings.failure.as_ref(), tally.counts());
    let trial = failure.map(|failure| &failure.trial);
    let spelled = |mistakes: &[Mistake]| Vec::from_iter(mistakes.iter().map(Mistake::to_string));
    let (named, alternatives, board): (&[_], &[_], &[_]) = match findings.cause() {
        Cause::Named(diagnosis) => (diagnosis.model.mistakes(), &diagnosis.alternatives, &[]),
        Cause::Suspected(models) => (&[], models, &[]),
        other => (&[], &[], other.mistakes()),
    };
    let ids = named.iter().map(|mistake| mistake.id().to_owned());
    let parameters = ids.clone().zip(named.iter().map(|own| own.parameters()));
    let traced = failure.and_then(|own| own.trace().filter(|traced| traced.names_a_move()));
    let design = match findings.cause() {
        Cause::Design(design) => Some(design.id().into()),
        _ => None,
    };
    let followed = failure.and_then(|own| own.followed.as_ref());
    let die = followed.map(|own| (own.finding.die as u32, 0));
    let other_game = failure.and_then(|own| own.other_game.filter(|other| other.passes));
    let situation = |shared: &Shared| match shared {
        Shared::EveryInput => "every-input".into(),
        Shared::Feature(feature, _) => feature.id.to_string(),
    };
    let (exit_status, signal) = match trial.map(|trial| &trial.run.ending) {
        Some(Ending::Exited(status)) => (Some(*status), None),
        Some(Ending::Crashed(name)) => (None, Some(name.clone())),
        _ => (None, None),
    };
    let is_game = findings.subject.game().is_some();
    Record {
        format: 1,
        game: findings.subject.name(),
        program: findings.program.name.clone(),
        verdict,
        confined: findings.is_confined,
        runs,
        tried,
        failed,
        input: trial.map(|trial| trial.case.input.clone()),
        expected: trial
            .filter(|_| is_game)
            .and_then(|trial| trial.case.right.parse().ok()),
        expected_output: trial
            .filter(|_| !is_game)
            .map(|trial| format!("{}\n", trial.case.right)),
        output: trial.map(|trial| both_ends(&trial.run.output)),
        mistakes: ids.chain(design).collect(),
        parameters: parameters.filter(|(_, own)| !own.is_empty()).collect(),
        alternatives: Vec::from_iter(alternatives.iter().map(|own| spelled(own.mistakes()))),
        board: spelled(board),
        on_this_input: failure.and_then(|own| Some(own.on_this_input?.id().into())),
        passes_as: other_game.map(|other| other.game.to_string()),
        situation: failure.and_then(|own| own.shared.as_ref()).map(situation),
        first_wrong: (traced
            .map(|own| (own.turn, if own.is_by_turn { 0 } else { own.piece }))
            .or(die))
        .map(|(turn, piece)| FirstWrong {
            turn,
            piece: (piece > 0).then_some(piece),
        }),
        lines: failure.map_or(Vec::new(), |failure| fix::lines(failure).0),
        fix: failure.and_then(|own| Some(own.fix()?.changes.clone())),
        partial_fix: failure.and_then(|own| Some(own.partial()?.draft.changes())),
        notes: Vec::new(),
        message: message(findings),
        exit_status,
        signal,
        input_file: None,
        seed: findings.options.seed,
        cpu_seconds: tally.peak.cpu.as_millis() as f64 / 1000.0,
        memory_mb: tally.peak.memory.div_ceil(MEGABYTE),
    }
}

fn message(findings: &Findings<'_>) -> Option<String> {
    let warning = findings.told_notes().find_map(|note| match note {
        Note::MissingReturn(warning) => Some(warning.clone()),
        _ => None,
    });
    match (&findings.failure, &findings.hindrance) {
        (Some(failure), _) if failure.trial.run.errors.is_empty() => warning,
        (Some(failure), _) => Some(both_ends(&failure.trial.run.errors)),
        (_, Some(Hindrance::DoesNotCompile(message))) => Some(message.clone()),
        (_, other) => Some((outcome::unfinished(other.as_ref()?, 0).1.get(Lang::En)).into()),
    }
}

/// Where outputs must be compared whole, a host keeps more of them than a report can use.
fn both_ends(text: &str) -> String {
    const KEPT: usize = 8 << 10;
    let boundary = |from| {
        (from..)
            .find(|&at| text.is_char_boundary(at))
            .unwrap_or(from)
    };
    match text.len() > 4 * KEPT {
        true => [
            &text[..boundary(KEPT)],
            &text[boundary(text.len() - KEPT)..],
        ]
        .join("\n…\n"),
        false => text.into(),
    }
}
