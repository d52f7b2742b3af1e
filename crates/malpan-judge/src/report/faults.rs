//! Chooses the sentences on what went wrong in a program's runs.

use malpan_core::Text;
use malpan_core::unstable::shortened;

use crate::evidence::{Evidence, Explanation, Finding};
use crate::host::{Ending, Limit, Limits, MEGABYTE};
use crate::language::Language;
use crate::trial::Fault;
use crate::venue::Venue;
use crate::wording::{self as say, seconds};

pub struct Faults<'a, C> {
    pub evidence: &'a Evidence<C>,
    pub finding: &'a Finding<C>,
    pub limits: Limits,
    pub language: Option<Language>,
    pub venue: Venue,
}

impl<C> Faults<'_, C> {
    pub fn own_files(&self) -> Vec<Text> {
        let Some(files) = &self.evidence.own_files else {
            return Vec::new();
        };
        let read = files.read.as_ref().map(|file| match file.line {
            Some(line) => say::reads_file_on(&file.path, line),
            None => say::reads_file(&file.path),
        });
        let written = (files.written.as_ref())
            .map(|file| say::writes_file(&file.path, file.line.unwrap_or(0)));
        let is_right = files.is_supplied
            && self.evidence.failures.is_empty()
            && self.evidence.hindrance.is_none();
        let right = if written.is_some() {
            say::RIGHT_THROUGH_FILES
        } else {
            say::RIGHT_WITH_FILE
        };
        [read, written, is_right.then_some(right)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// All that is wrong with the run, but for a wrong number, which needs no words.
    pub fn in_reported_run(&self) -> Option<Text> {
        let (trial, time) = (&self.finding.trial, seconds(self.limits.cpu));
        let (run, is_right) = (&trial.run, trial.answer() == Some(trial.expected));
        let mut told = Vec::from_iter(match trial.fault {
            Some(Fault::Exceeded(Limit::Cpu)) => Some(say::over_time(&time)),
            Some(Fault::Exceeded(Limit::Waiting)) => Some(say::kept_waiting(&time)),
            Some(Fault::Exceeded(Limit::Memory)) => {
                Some(say::over_memory(self.limits.memory / MEGABYTE))
            }
            Some(Fault::Exceeded(Limit::Output)) => Some(say::over_output(run.written / MEGABYTE)),
            Some(Fault::Exceeded(Limit::Files)) => {
                Some(say::over_files(crate::ROOM_FOR_FILES / MEGABYTE))
            }
            Some(Fault::Crash) => Some(ending(&run.ending)),
            Some(Fault::NoNumber) if run.output.trim().is_empty() => Some(say::PRINTED_NOTHING),
            Some(Fault::NoNumber) => Some(say::NO_NUMBER),
            _ => None,
        });
        if trial.fault == Some(Fault::Exceeded(Limit::Memory))
            && matches!(self.language, Some(Language::C | Language::Cpp))
        {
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
            told.extend([
                if is_right {
                    say::RIGHT_BUT_STATUS
                } else {
                    say::NEEDS_STATUS_0
                },
                ending(&run.ending),
            ]);
        }
        if self.shows(Fault::Slow) && run.ending != Ending::Exceeded(Limit::Waiting) {
            told.extend(
                trial
                    .answer()
                    .map(|_| say::too_slow(seconds(run.usage.cpu), &time)),
            );
            told.extend(self.pypy_hint());
        }
        (!told.is_empty()).then(|| Text::join(told, " "))
    }

    pub fn in_other_runs(&self) -> Vec<Text> {
        let also = |fault| match fault {
            Fault::ExtraOutput => say::ALSO_EXTRA_OUTPUT,
            Fault::BadExit => say::ALSO_BAD_EXIT,
            Fault::WrongNumber => say::ALSO_WRONG,
            Fault::Crash => say::ALSO_CRASHED,
            Fault::NoNumber => say::ALSO_NO_NUMBER,
            Fault::Exceeded(_) => say::ALSO_OVER_LIMIT,
            Fault::Slow => Text::join(
                [say::also_slow(seconds(self.limits.cpu))]
                    .into_iter()
                    .chain(self.pypy_hint()),
                " ",
            ),
        };
        let mut told = Vec::from_iter(self.others().map(also));
        if let answers @ [(_, first), ..] = &self.evidence.answers[..]
            && answers.len() >= 20
            && answers.iter().all(|(_, answer)| answer == first)
        {
            // A program whose moves were followed has plainly read its input.
            let has_read =
                matches!(&self.evidence.account, Some(Ok(account)) if account.number > 0);
            let advice = (!has_read).then_some(say::IS_INPUT_READ);
            told.push(Text::join(
                [say::always_prints(first)].into_iter().chain(advice),
                " ",
            ));
        }
        told
    }

    /// The causes in a few words each, and the ids that JSON has for them.
    pub fn in_brief(&self, explanation: &Explanation) -> (Vec<Text>, Vec<&'static str>) {
        let (trial, file) = (&self.finding.trial, self.evidence.own_files.as_ref());
        let [read, written] = file.map_or([None; 2], |files| {
            [files.read.as_ref(), files.written.as_ref()]
        });
        let has = |fault| self.shows(fault) || self.others().any(|other| other == fault);
        let ending = || match (&trial.run.ending, trial.run.error_name()) {
            (Ending::Crashed(name), _) => Text::new(|_| name),
            (_, Some(name)) => Text::new(|_| name),
            (Ending::Exited(status), None) => say::exit_status(status),
            (Ending::Exceeded(_), None) => say::STOPPED,
        };
        let has_bad_ending =
            self.shows(Fault::Crash) && file.is_none() || self.shows(Fault::BadExit);
        let varies = matches!(explanation, Explanation::Varies(_));
        let causes = [
            read.map(|file| say::reads_in_brief(shortened(&file.path, 70))),
            written.map(|file| say::writes_in_brief(shortened(&file.path, 70))),
            has_bad_ending.then(ending),
            matches!(explanation, Explanation::Unknown).then_some(say::UNKNOWN_IN_BRIEF),
            matches!(explanation, Explanation::Board(_)).then_some(say::fix::BOARD_IN_BRIEF),
            varies.then_some(say::VARIES_IN_BRIEF),
            self.shows(Fault::NoNumber)
                .then_some(say::NO_NUMBER_IN_BRIEF),
            has(Fault::ExtraOutput).then_some(say::EXTRA_OUTPUT_IN_BRIEF),
            (has(Fault::Slow) && trial.answer().is_some()).then_some(say::SLOW_IN_BRIEF),
        ];
        let ids = [
            read.map(|_| "reads-file"),
            written.map(|_| "writes-file"),
            has(Fault::ExtraOutput).then_some("extra-output"),
            has(Fault::BadExit).then_some("bad-exit"),
            has(Fault::Slow).then_some("too-slow"),
            varies.then_some("answers-vary"),
        ];
        (
            causes.into_iter().flatten().collect(),
            ids.into_iter().flatten().collect(),
        )
    }

    fn shows(&self, fault: Fault) -> bool {
        self.finding.trial.shows(fault, self.limits.cpu)
    }

    /// The faults that other inputs showed, and the reported one does not.
    fn others(&self) -> impl Iterator<Item = Fault> {
        let Evidence {
            failures, time_out, ..
        } = self.evidence;
        let is_telling = !matches!(
            self.finding.explanation,
            Explanation::Varies(_) | Explanation::OwnFile
        );
        // Of the time-outs, only one was confirmed.
        let faults = failures
            .iter()
            .filter_map(|trial| trial.fault)
            .filter(|fault| !fault.is_time_out());
        (faults.chain(time_out.as_ref().map(|_| Fault::Slow)))
            .filter(move |&fault| is_telling && !self.shows(fault))
    }

    fn pypy_hint(&self) -> Option<Text> {
        // A program that was seen to go wrong is not merely slow.
        let is_explained = matches!(self.evidence.account, Some(Ok(_)));
        (self.language == Some(Language::Python) && !is_explained).then_some(self.venue.try_pypy())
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
    Text::join([say::crashed(name)].into_iter().chain(usual_cause), " ")
}
