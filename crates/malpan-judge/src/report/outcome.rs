//! Words a pass, a judging that did not end, and the notes on a build.

use malpan_core::unstable::grouped;
use malpan_core::{Game, Text};

use super::types::{Block, Verdict, excerpt, paragraph, verbatim};
use crate::Options;
use crate::evidence::Evidence;
use crate::explain::other_game::OtherGame;
use crate::host::{Hindrance, Limits, MEGABYTE};
use crate::note::Note;
use crate::wording::{self as say, seconds};

pub fn note_text(note: &Note) -> Text {
    match note {
        Note::JavaClassIsNotMain(class) => say::rename_class(class),
        Note::JavaHasPackage => say::REMOVE_PACKAGE,
        Note::JavaSecondPublicClass(class) => say::second_public_class(class),
        Note::NewerJava(message) => say::newer_java(message),
        Note::NeedsVersion(version) => say::needs_version(version),
        Note::Narrowing(message) => say::narrowing(message),
        Note::LacksHeader(message) => say::lacks_header(message),
        Note::MissingReturn(message) => say::missing_return(message),
        Note::VisualStudioOnly(name) => say::visual_studio_only(name),
    }
}

/// In a sentence, and in a few words.
pub fn other_game(OtherGame { game, passes, .. }: OtherGame, own: Game) -> [Text; 2] {
    let title = Text::new(|lang| game.title(lang));
    match passes {
        true => [
            say::passes_as(own, game, title),
            say::passes_as_in_brief(game),
        ],
        false => [
            say::written_for(game, title),
            say::written_for_in_brief(game),
        ],
    }
}

pub fn pass<C>(options: &Options<C>, limits: Limits, evidence: &Evidence<C>) -> [Vec<Block>; 2] {
    let (from_suite, peak, all) = (evidence.from_suite, evidence.peak, evidence.tried.len());
    let fresh = all - from_suite;
    let told = match fresh {
        _ if options.only.is_some() => vec![say::ONE_INPUT_RIGHT],
        0 => vec![
            say::suite_right(from_suite),
            options.venue.meaning_of_pass(),
        ],
        _ => vec![
            options.venue.all_right(
                &grouped(all as u64),
                from_suite,
                &grouped(fresh as u64),
                options.seed,
            ),
            options.venue.meaning_of_pass(),
        ],
    };
    let value = say::usage(
        seconds(peak.cpu),
        seconds(limits.cpu),
        peak.memory.div_ceil(MEGABYTE),
        limits.memory / MEGABYTE,
    );
    [
        told.into_iter().map(paragraph).collect(),
        vec![Block::Fact {
            label: say::MOST_USED,
            value,
        }],
    ]
}

/// The verdict, the cause in one line, and the cause in full.
pub fn unfinished(hindrance: &Hindrance, inputs: usize) -> (Verdict, Text, Block) {
    let told = |verdict, text: Text| (verdict, text.clone(), paragraph(text));
    match hindrance {
        Hindrance::DoesNotCompile(message) => {
            let blame = message
                .lines()
                .find(|line| line.contains("rror"))
                .or(message.lines().next());
            let quote = Block::Quote {
                label: say::COMPILER_MESSAGE,
                text: excerpt(message, 16, 2),
            };
            (
                Verdict::CompileError,
                verbatim(blame.unwrap_or_default().trim()),
                quote,
            )
        }
        Hindrance::CompilerStopped(limits) => told(
            Verdict::CompileError,
            say::compiler_stopped(seconds(limits.cpu), limits.memory / MEGABYTE),
        ),
        Hindrance::Host { reason, .. } => told(Verdict::NotJudged, reason.clone()),
        Hindrance::OutOfTime => (
            Verdict::NotJudged,
            say::OUT_OF_TIME,
            paragraph(Text::join(
                [say::OUT_OF_TIME, say::right_so_far(inputs)],
                " ",
            )),
        ),
        Hindrance::Interrupted if inputs == 0 => told(Verdict::NotJudged, say::INTERRUPTED),
        Hindrance::Interrupted => (
            Verdict::NotJudged,
            say::INTERRUPTED,
            paragraph(say::interrupted_after(inputs)),
        ),
    }
}
