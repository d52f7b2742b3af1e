//! One run of a program on a case, and what was wrong with it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::host::{Ending, Execution, Limit};
use crate::problem::{Case, Problem};

/// What runtimes say when they are refused memory, before the host has seen them take it.
const OUT_OF_MEMORY: [&str; 4] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "JavaScript heap out of memory",
    "std::bad_alloc",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Verdict {
    Passed,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    NotJudged,
}

/// The worst thing about a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    NoAnswer,
    Crash,
    Exceeded(Limit),
    /// The right answer, then a crash or an exit status other than 0.
    BadExit,
    /// The right answer, after other output.
    ExtraOutput,
    /// The right answer, after the time limit.
    Slow,
}

/// A run, with the input that it had.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub run: Execution,
    /// What the program gave as its answer, however untidily.
    pub answer: Option<String>,
    pub fault: Option<Fault>,
    is_accepted: bool,
}

impl Execution {
    pub(crate) fn is_time_out(&self, limit: Duration) -> bool {
        match self.ending {
            Ending::Exceeded(stopped_by) => matches!(stopped_by, Limit::Cpu | Limit::Waiting),
            _ => self.usage.cpu > limit,
        }
    }

    /// The innermost line of the program's own file in a traceback of Python or Java.
    pub(crate) fn crash_line(&self) -> Option<usize> {
        let frames = self.errors.lines().map(str::trim);
        let of_python = frames.clone().rev().find_map(|frame| {
            let (file, rest) = frame.strip_prefix("File \"")?.split_once("\", line ")?;
            (!file.contains(['/', '\\', '<'])).then(|| rest.split(',').next())?
        });
        let of_java = frames.clone().find_map(|frame| {
            let (method, place) = frame.strip_prefix("at ")?.split_once('(')?;
            let is_library = ["java.", "jdk.", "sun."].map(|name| method.starts_with(name));
            (!is_library.contains(&true)).then(|| place.strip_suffix(')')?.rsplit(':').next())?
        });
        of_python.or(of_java)?.parse().ok()
    }

    /// Whether it ended badly after the system had refused it something.
    pub fn was_refused(&self) -> bool {
        let signs = "ermission denied,not permitted,ccess is denied,AccessDenied";
        self.ending != Ending::Exited(0) && signs.split(',').any(|sign| self.errors.contains(sign))
    }

    /// The name of the error that the program died of, such as `IndexError`.
    pub(crate) fn error_name(&self) -> Option<&str> {
        let mut words = self.errors.split(|c: char| !c.is_alphanumeric());
        words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception"))
    }
}

impl Fault {
    pub fn is_time_out(self) -> bool {
        self == Self::Slow || matches!(self, Self::Exceeded(Limit::Cpu | Limit::Waiting))
    }
}

impl Trial {
    pub fn new(problem: &dyn Problem, case: &Case, run: Execution, limit: Duration) -> Self {
        let is_accepted =
            matches!(run.ending, Ending::Exited(_)) && problem.accepts(case, &run.output);
        let answer = match is_accepted {
            true => Some(case.right.clone()),
            false => problem.answer_in(&run.output),
        };
        let is_clean = run.ending == Ending::Exited(0);
        let is_right = answer.as_ref() == Some(&case.right);
        // A quiet `return 1` after the answer is no crash.
        let has_ended =
            is_clean || matches!(run.ending, Ending::Exited(_)) && run.errors.is_empty();
        let fault = match run.ending {
            Ending::Exceeded(limit) => Some(Fault::Exceeded(limit)),
            _ if !is_clean && OUT_OF_MEMORY.iter().any(|text| run.errors.contains(text)) => {
                Some(Fault::Exceeded(Limit::Memory))
            }
            _ if is_right && !is_clean => Some(Fault::BadExit),
            _ if is_right && !is_accepted => Some(Fault::ExtraOutput),
            _ if is_right => (run.usage.cpu > limit).then_some(Fault::Slow),
            _ if answer.is_some() && has_ended => Some(Fault::WrongAnswer),
            _ if is_clean => Some(Fault::NoAnswer),
            _ => Some(Fault::Crash),
        };
        let answer = answer.filter(|_| !matches!(fault, Some(Fault::Crash | Fault::Exceeded(_))));
        Self {
            case: case.clone(),
            run,
            answer,
            fault,
            is_accepted,
        }
    }

    pub fn is_right(&self) -> bool {
        self.answer.as_ref() == Some(&self.case.right)
    }

    /// Whether the output is an answer as the site wants it, with nothing before it.
    pub fn is_bare(&self) -> bool {
        self.is_accepted || self.answer.as_deref() == Some(self.run.output.trim_ascii_end())
    }

    pub fn verdict(&self) -> Verdict {
        match self.fault {
            Some(Fault::Exceeded(Limit::Memory)) => Verdict::MemoryLimit,
            Some(Fault::Exceeded(Limit::Output | Limit::Files)) => Verdict::OutputLimit,
            Some(fault) if fault.is_time_out() => Verdict::TimeLimit,
            _ if self.run.ending != Ending::Exited(0) => Verdict::RuntimeError,
            _ => Verdict::WrongAnswer,
        }
    }

    /// Whether another run of the same input came to the same end.
    pub fn ends_like(&self, other: &Execution) -> bool {
        let is_stopped = matches!(other.ending, Ending::Exceeded(_));
        (&self.run.ending, self.run.error_name()) == (&other.ending, other.error_name())
            && (is_stopped || self.run.output == other.output)
    }

    pub fn is_wrong_answer(&self) -> bool {
        self.fault == Some(Fault::WrongAnswer)
    }

    /// Whether it ended within the limits, but not with the right answer.
    pub fn is_wrong_or_broken(&self) -> bool {
        self.is_wrong_answer() || matches!(self.fault, Some(Fault::NoAnswer | Fault::Crash))
    }

    /// Whether the answer is right, and something around it is not.
    pub fn is_untidy(&self) -> bool {
        matches!(self.fault, Some(Fault::ExtraOutput | Fault::BadExit))
    }

    pub fn was_stopped(&self) -> bool {
        matches!(self.fault, Some(Fault::Exceeded(_)))
    }

    /// Whether the search ends here. After other faults it goes on, so that they do not hide a wrong answer.
    pub fn is_decisive(&self) -> bool {
        self.is_wrong_or_broken()
            || self.was_stopped() && !self.fault.is_some_and(Fault::is_time_out)
    }

    /// Where the answer is a number, whether it is too high, and whether it is negative.
    pub fn side(&self) -> Option<(bool, bool)> {
        let answer = self.answer.as_ref()?.parse::<i64>().ok()?;
        Some((answer > self.case.right.parse().ok()?, answer < 0))
    }

    /// Whether the run has this fault, be it the worst or not.
    pub fn shows(&self, fault: Fault, limit: Duration) -> bool {
        match fault {
            Fault::BadExit => self.answer.is_some() && self.run.ending != Ending::Exited(0),
            Fault::ExtraOutput => self.answer.is_some() && !self.is_bare(),
            Fault::Slow => self.run.is_time_out(limit),
            _ => self.fault == Some(fault),
        }
    }

    /// Whether both fail, and in the same way: with the same error, or with answers that are
    /// wrong on the same side.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.fault.is_some()
            && self.fault == other.fault
            && self.run.ending == other.run.ending
            && self.run.error_name() == other.run.error_name()
            && self.side() == other.side()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trial(output: &str, errors: &str, status: i32) -> Trial {
        let run = Execution {
            ending: Ending::Exited(status),
            output: output.into(),
            errors: errors.into(),
            written: 0,
            usage: Default::default(),
            trace: String::new(),
        };
        let case = Case {
            input: String::new(),
            right: "142".into(),
        };
        Trial::new(&malpan_core::Game::DiceYutnori, &case, run, Duration::MAX)
    }

    #[test]
    fn only_trailing_white_space_is_ignored() {
        for output in ["142", "142\n", "142 \r\n\r\n"] {
            assert_eq!(trial(output, "a warning", 0).fault, None, "{output:?}");
        }
        for output in [
            " 142", "\n142", "+142", "0142", "7\n142", "#1 142", "max=142",
        ] {
            let fault = trial(output, "", 0).fault;
            assert_eq!(fault, Some(Fault::ExtraOutput), "{output:?}");
        }
        for output in ["", "142.0", "142\ndone", "99999999999"] {
            let fault = trial(output, "", 0).fault;
            assert_eq!(fault, Some(Fault::NoAnswer), "{output:?}");
        }
    }

    #[test]
    fn a_number_before_a_traceback_is_no_answer() {
        assert_eq!(trial("7", "IndexError", 1).answer, None);
        assert_eq!(trial("7", "", 1).answer.as_deref(), Some("7"));
        assert_eq!(trial("142", "", 1).fault, Some(Fault::BadExit));
    }

    #[test]
    fn a_crash_is_laid_to_the_programs_own_innermost_line() {
        let python = "File \"a b.py\", line 9, in <module>\n  File \"a b.py\", line 4, in f\n  \
            File \"/usr/lib/copy.py\", line 70, in deepcopy\nKeyError: 3";
        let java = "java.lang.IndexOutOfBoundsException\n\tat java.base/java.util.List.get(List.java:70)\n\
            \tat Main.f(17825(2).java:4)\n\tat Main.main(17825(2).java:9)";
        for (errors, line) in [(python, Some(4)), (java, Some(4)), ("Aborted", None)] {
            assert_eq!(trial("", errors, 1).run.crash_line(), line);
        }
    }

    #[test]
    fn failures_differ_by_error_and_by_side() {
        let crash = |errors| trial("", errors, 1);
        assert!(crash("IndexError: 4").fails_like(&crash("IndexError: 12")));
        assert!(!crash("IndexError: 4").fails_like(&crash("KeyError: 4")));
        let printing = |output| trial(output, "", 0);
        assert!(printing("150").fails_like(&printing("160")));
        assert!(!printing("150").fails_like(&printing("140")));
        assert!(!printing("140").fails_like(&printing("-1")));
    }
}
