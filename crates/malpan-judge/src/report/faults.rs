//! Chooses the sentences on what went wrong in a program's runs.

use malpan_core::Text;
use malpan_core::unstable::shortened;

use super::findings::{Cause, Failure, Findings};
use crate::explain::design::Design;
use crate::program::language::Facts;
use crate::program::source::FileName;
use crate::program::syntax::Syntax;
use crate::run::host::{Ending, Limit, Limits, MEGABYTE, ROOM_FOR_FILES};
use crate::run::tally::Tally;
use crate::run::trial::Fault;
use crate::wording::{self as say, seconds};

pub struct Faults<'a> {
    pub findings: &'a Findings<'a>,
    pub failure: &'a Failure,
    pub tally: &'a Tally,
}

impl Faults<'_> {
    pub fn own_files(&self) -> impl Iterator<Item = Text> {
        let files = self.findings.search.own_files.as_ref();
        let [read, written] = self.file_names();
        let read = read.map(|file| match file.line {
            Some(line) => say::reads_file_on(&file.path, line),
            None => say::reads_file(&file.path),
        });
        let right = written.map_or(say::RIGHT_WITH_FILE, |_| say::RIGHT_THROUGH_FILES);
        let written = written.map(|file| say::writes_file(&file.path, file.line.unwrap_or(0)));
        let has_passed = self.tally.failures.is_empty() && self.findings.hindrance.is_none();
        let right = files
            .filter(|own| own.is_supplied && has_passed && !self.findings.search.stops_early)
            .map(|_| right);
        let kept = self.is_kept_from_file().then_some(say::KEPT_FROM_FILE);
        [read, written, right, kept].into_iter().flatten()
    }

    fn is_kept_from_file(&self) -> bool {
        let files = self.findings.search.own_files.as_ref();
        self.findings.is_confined && files.is_some_and(|files| !files.is_supplied)
    }

    /// The one that it reads, and the one that it writes.
    fn file_names(&self) -> [Option<&FileName>; 2] {
        let files = self.findings.search.own_files.as_ref();
        files.map_or([None; 2], |own| [own.read.as_ref(), own.written.as_ref()])
    }

    /// All that is wrong with the run, but for a wrong number, which needs no words.
    pub fn in_reported_run(&self) -> Option<Text> {
        let (trial, time) = (&self.failure.trial, seconds(self.limits().cpu));
        let (run, is_right, memory) = (&trial.run, trial.is_right(), self.limits().memory);
        let is_unchecked =
            (self.language().and_then(|own| own.syntax)).is_some_and(Syntax::is_unchecked);
        let mut told = match trial.fault? {
            Fault::Exceeded(Limit::Cpu) if self.failure.slowness.is_some() => {
                vec![say::stopped_at(&time)]
            }
            Fault::Exceeded(Limit::Cpu) => vec![say::over_time(&time)],
            Fault::Exceeded(Limit::Waiting) => vec![say::kept_waiting(&time)],
            Fault::Exceeded(Limit::Memory) => vec![say::over_memory(memory / MEGABYTE)],
            Fault::Exceeded(Limit::Output) => vec![say::over_output(run.written / MEGABYTE)],
            Fault::Exceeded(Limit::Files) => vec![say::over_files(ROOM_FOR_FILES / MEGABYTE)],
            Fault::Crash => vec![ending(&run.ending)],
            Fault::NoAnswer if run.output.trim().is_empty() => vec![say::PRINTED_NOTHING],
            Fault::NoAnswer => vec![say::NO_NUMBER],
            _ => Vec::new(),
        };
        if is_unchecked && self.shows(Fault::Exceeded(Limit::Memory)) {
            told.push(say::OR_BAD_INDEX);
        }
        if self.shows(Fault::ExtraOutput) {
            told.push(match (run.output.trim().contains('\n'), is_right) {
                (true, true) => say::DEBUG_THEN_RIGHT,
                (true, false) => say::DEBUG_THEN_WRONG,
                (false, true) => say::RIGHT_BUT_NOT_ALONE,
                (false, false) => say::WRONG_AND_NOT_ALONE,
            });
        }
        if self.shows(Fault::BadExit) {
            let right = is_right.then_some(say::RIGHT_BUT_STATUS);
            told.extend([right.unwrap_or(say::NEEDS_STATUS_0), ending(&run.ending)]);
        }
        if self.shows(Fault::Slow) && run.ending != Ending::Exceeded(Limit::Waiting) {
            let too_slow = |_| say::too_slow(seconds(run.usage.cpu), &time);
            told.extend(trial.answer.iter().map(too_slow).chain(self.pypy_hint()));
        }
        (!told.is_empty()).then(|| Text::join(told, " "))
    }

    pub fn in_other_runs(&self) -> Vec<Text> {
        let time = seconds(self.limits().cpu);
        let also = |fault| match fault {
            Fault::ExtraOutput => say::ALSO_EXTRA_OUTPUT,
            Fault::BadExit => say::ALSO_BAD_EXIT,
            Fault::WrongAnswer => say::ALSO_WRONG,
            Fault::Crash => say::ALSO_CRASHED,
            Fault::NoAnswer => say::ALSO_NO_NUMBER,
            Fault::Exceeded(_) => say::ALSO_OVER_LIMIT,
            Fault::Slow => say::together(say::also_slow(time.clone()), self.pypy_hint()),
        };
        let mut told = Vec::from_iter(self.others().map(also));
        let mut answers = self.tally.answers().map(|(_, answer)| answer);
        let twentieth = answers
            .clone()
            .nth(19)
            .filter(|_| self.findings.subject.game().is_some());
        if let Some(only) = twentieth.filter(|&one| answers.all(|own| own == one)) {
            // A program whose moves were followed has plainly read its input.
            let has_read = self.failure.trace().is_some_and(|traced| traced.number > 0);
            let advice = (!has_read).then_some(say::IS_INPUT_READ);
            told.push(say::together(say::always_prints(only), advice));
        }
        told
    }

    /// The causes in a few words each, and the ids that JSON has for them.
    pub fn in_brief(&self) -> (Vec<Text>, Vec<&'static str>) {
        let (trial, [read, written]) = (&self.failure.trial, self.file_names());
        let has = |fault| self.shows(fault) || self.others().any(|other| other == fault);
        let ending = || match (&trial.run.ending, trial.run.error_name()) {
            (Ending::Crashed(name), _) => Text::new(|_| name),
            (_, Some(name)) => Text::new(|_| name),
            (Ending::Exited(status), None) => say::exit_status(status),
            (Ending::Exceeded(_), None) => say::STOPPED,
        };
        let has_bad_ending =
            self.shows(Fault::Crash) && read.or(written).is_none() || self.shows(Fault::BadExit);
        let varies = matches!(self.findings.cause(), Cause::Varies(_));
        let told = |file: Option<&FileName>, sentence: fn(String) -> Text| {
            let refused = self
                .is_kept_from_file()
                .then_some(say::refused_in_brief as _);
            file.map(|file| refused.unwrap_or(sentence)(shortened(&file.path, 70)))
        };
        let causes = [
            told(read, say::reads_in_brief),
            told(written, say::writes_in_brief),
            has_bad_ending.then(ending),
            matches!(self.findings.cause(), Cause::Unknown).then_some(say::UNKNOWN_IN_BRIEF),
            matches!(self.findings.cause(), Cause::Board(_)).then_some(say::fix::BOARD_IN_BRIEF),
            matches!(self.findings.cause(), Cause::Design(Design::Greedy))
                .then_some(say::line::GREEDY_IN_BRIEF),
            matches!(
                self.findings.cause(),
                Cause::Design(Design::PiecesMoveAtOnce)
            )
            .then_some(say::AT_ONCE_IN_BRIEF),
            varies.then_some(say::VARIES_IN_BRIEF),
            self.shows(Fault::NoAnswer)
                .then_some(say::NO_NUMBER_IN_BRIEF),
            has(Fault::ExtraOutput).then_some(say::EXTRA_OUTPUT_IN_BRIEF),
            (has(Fault::Slow) && trial.answer.is_some()).then_some(say::SLOW_IN_BRIEF),
        ];
        let ids = [
            read.map(|_| "reads-file"),
            written.map(|_| "writes-file"),
            has(Fault::ExtraOutput).then_some("extra-output"),
            has(Fault::BadExit).then_some("bad-exit"),
            has(Fault::Slow).then_some("too-slow"),
            varies.then_some("answers-vary"),
            (self.shows(Fault::NoAnswer)
                && trial.run.output.trim().is_empty()
                && written.is_none())
            .then_some("no-output"),
            (!self.failure.overruns.is_empty()).then_some("out-of-bounds"),
        ];
        let causes = causes.into_iter().flatten().collect();
        (causes, ids.into_iter().flatten().collect())
    }

    fn shows(&self, fault: Fault) -> bool {
        self.failure.trial.shows(fault, self.limits().cpu)
    }

    /// The faults that other inputs showed, and the reported one does not.
    fn others(&self) -> impl Iterator<Item = Fault> {
        let is_telling = !matches!(self.failure.cause, Cause::Varies(_) | Cause::OwnFile);
        let faults = self.tally.failures.iter().filter_map(|trial| trial.fault);
        // Of the time-outs, only one was confirmed.
        let slow = self.tally.time_out.as_ref().map(|_| Fault::Slow);
        let faults = faults.filter(|fault| !fault.is_time_out()).chain(slow);
        faults.filter(move |&fault| is_telling && !self.shows(fault))
    }

    fn pypy_hint(&self) -> Option<Text> {
        // A program that was seen to go wrong is not merely slow.
        let is_due = self.language()?.has_pypy && self.failure.trace().is_none();
        is_due.then(|| self.findings.options.interface.try_pypy())
    }

    fn limits(&self) -> Limits {
        self.findings.limits()
    }

    fn language(&self) -> Option<&'static Facts> {
        Some(self.findings.source()?.language.facts())
    }
}

pub fn ending(ending: &Ending) -> Text {
    let name = match ending {
        Ending::Exited(status) => return say::exited(status),
        Ending::Exceeded(_) => return say::STOPPED,
        Ending::Crashed(name) => name.as_str(),
    };
    let usual_cause = match name {
        "SIGSEGV" | "SIGBUS" | "STATUS_ACCESS_VIOLATION" | "STATUS_STACK_OVERFLOW" => {
            Some(say::LOOK_FOR_BAD_INDEX)
        }
        "SIGFPE" | "STATUS_INTEGER_DIVIDE_BY_ZERO" => Some(say::LOOK_FOR_DIVISION),
        "SIGILL" | "SIGTRAP" | "STATUS_ILLEGAL_INSTRUCTION" => Some(say::LOOK_FOR_RETURN),
        _ => None,
    };
    say::together(say::crashed(name), usual_cause)
}
