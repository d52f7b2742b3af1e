//! Words a pass, a judging that did not end, and the notes on a build.

use malpan_core::unstable::shortened;
use malpan_core::{Game, Text};

use super::findings::Findings;
use super::types::{Block, excerpt, fact, paragraph, quote, verbatim};
use crate::explain::other_game::OtherGame;
use crate::program::harmless::Risk;
use crate::run::host::{Distrust, Hindrance, MEGABYTE};
use crate::run::note::Note;
use crate::run::tally::Tally;
use crate::run::trial::Verdict;
use crate::wording::{self as say, seconds};

pub fn note(note: &Note) -> Text {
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
    let told = match passes {
        true => (
            say::passes_as(own, game, title),
            say::passes_as_in_brief(game),
        ),
        false => (
            say::written_for(game, title),
            say::written_for_in_brief(game),
        ),
    };
    told.into()
}

pub fn pass(findings: &Findings<'_>, tally: &Tally) -> Vec<Vec<Block>> {
    let (options, limits) = (findings.options, findings.limits());
    let (suite, peak, [_, tried]) = (findings.search.from_suite, tally.peak, tally.counts());
    let ([all, fresh], interface) = ([tried, tried - suite].map(say::count), options.interface);
    let (right, meaning) = match (findings.subject.game(), tried == suite) {
        (None, true) => (say::text::all_right(&all), say::text::MAY_STILL_FAIL),
        (None, _) => (say::text::all_right(&all), say::text::MEANING_OF_PASS),
        (_, true) => (say::suite_right(suite), interface.meaning_of_pass()),
        _ => (
            interface.all_right(&all, suite, &fresh, options.seed),
            interface.meaning_of_pass(),
        ),
    };
    let short = (findings.short_games > 0)
        .then(|| say::line::short_games(say::count(findings.short_games)));
    let told = match options.only {
        Some(_) => vec![paragraph(say::ONE_INPUT_RIGHT)],
        None => vec![paragraph(say::together(right, short)), paragraph(meaning)],
    };
    let [memory, most] = [peak.memory.div_ceil(MEGABYTE), limits.memory / MEGABYTE];
    let usage = say::usage(seconds(peak.cpu), seconds(limits.cpu), memory, most);
    vec![told, vec![fact(say::MOST_USED, usage)]]
}

/// The verdict, the cause in one line, and the cause in full.
pub fn unfinished(hindrance: &Hindrance, inputs: usize) -> (Verdict, Text, Block) {
    let (cause, in_full) = match hindrance {
        Hindrance::DoesNotCompile(message) => {
            let blame = message.lines().find(|line| line.contains("rror"));
            let blame = blame.or(message.lines().next()).unwrap_or_default();
            let quote = quote(say::COMPILER_MESSAGE, excerpt(message, 16, 2));
            return (Verdict::CompileError, verbatim(blame.trim()), quote);
        }
        Hindrance::CompilerStopped(limits) => {
            let cause = say::compiler_stopped(seconds(limits.cpu), limits.memory / MEGABYTE);
            return (Verdict::CompileError, cause.clone(), paragraph(cause));
        }
        Hindrance::OutOfTime => {
            let in_full = say::together(say::OUT_OF_TIME, [say::right_so_far(inputs)]);
            (say::OUT_OF_TIME, Some(in_full))
        }
        Hindrance::Interrupted if inputs == 0 => (say::INTERRUPTED, None),
        Hindrance::Interrupted => (say::INTERRUPTED, Some(say::interrupted_after(inputs))),
        other => (obstacle(other).expect("the rest are obstacles").0, None),
    };
    let in_full = paragraph(in_full.unwrap_or(cause.clone()));
    (Verdict::NotJudged, cause, in_full)
}

/// Why this computer could not judge the program, and what to try.
pub fn obstacle(hindrance: &Hindrance) -> Option<(Text, Option<Text>)> {
    Some(match hindrance {
        Hindrance::Host { reason, advice } => (reason.clone(), advice.clone()),
        Hindrance::Gap(gap, message) => {
            let error = message.lines().find(|line| line.contains("error"));
            (say::gap(*gap), error.map(|it| verbatim(shortened(it, 200))))
        }
        Hindrance::BrokenTools(language, message, tools) => {
            let said = excerpt(message, 3, 1).replace('\n', " / ");
            let said = (!said.is_empty()).then(|| say::toolchain_said(said));
            let mut parts = [tools.clone(), said].into_iter().flatten();
            let advice = parts.next().map(|first| say::together(first, parts));
            (say::broken_toolchain(language.name()), advice)
        }
        Hindrance::TooOld(language, line, releases) => {
            let [new, old] =
                releases.map(|own| format!("{}{own}", language.facts().before_release));
            (say::too_old(new, old, line), Some(say::INSTALL_NEWER))
        }
        Hindrance::Untrusted(why) => (say::not_run(distrust(why)), Some(say::NAME_IT)),
        _ => return None,
    })
}

pub fn distrust(Distrust(why, risk): &Distrust) -> Text {
    match risk {
        Risk::Unread => say::cannot_be_checked(why.clone()),
        Risk::Code(line, code) => {
            say::not_known_harmless(why.clone(), line, verbatim(shortened(code, 40)))
        }
    }
}
