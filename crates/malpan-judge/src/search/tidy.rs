//! Sets aside what is not a program's logic, so that the logic can be judged in the same round.

use std::cmp::Reverse;

use log::debug;

use super::own_file::OwnFiles;
use crate::problem::{Case, Problem};
use crate::program::edit::{Draft, Edit};
use crate::program::scaffolding::{self, Habit, Print};
use crate::program::source::{Purpose, SourceCode};
use crate::run::context::inputs_of;
use crate::run::host::{Batch, Ending, Execution, Host};
use crate::run::runner::Runner;
use crate::run::trial::{Fault, Trial};

/// How many inputs show what each print is for.
const PROBES: usize = 6;
/// Every set of so many prints is tried.
const MOST_PRINTS: usize = 8;

/// The source without its habits, and the line of each.
pub struct Tidied {
    pub draft: Draft,
    pub habits: Vec<(Habit, usize)>,
}

/// What each print has written in one run, in order.
type Printed<'a> = Vec<(usize, &'a str)>;

/// None if there is nothing to set aside.
pub async fn tidied(
    runner: &Runner<'_, impl Host>,
    failure: &Trial,
    files: Option<&OwnFiles>,
) -> Option<Tidied> {
    let (source, tally) = (runner.source?, runner.tally());
    let tree = source.small_tree()?;
    let (mut tidied, is_familiar) = (Tidied::new(source), runner.context.problem.is_familiar());
    let count = scaffolding::without_test_count(tree)
        .filter(|_| is_familiar && tally.seen.iter().all(|own| own.has_failed));
    // A count of tests hides a file, since the program fails with it and without it.
    let named = match files {
        Some(files) => files.read.iter().chain(&files.written).cloned().collect(),
        None => Vec::from_iter(source.file_names().filter(|_| count.is_some())),
    };
    let opening = named.iter().map(|file| {
        let habit = if file.is_written {
            Habit::WrittenFile
        } else {
            Habit::File
        };
        Some((habit, scaffolding::without_file(tree, file)?))
    });
    let count = count.map(|edit| Some((Habit::TestCount, edit)));
    tidied.make(opening.chain(count).collect::<Option<_>>()?);
    let mut failures = tally.failures.iter().chain([failure]);
    let is_untidy = |own: &Trial| {
        let is_long = own.run.output.trim_end().len() > own.case.right.len() && !is_familiar;
        own.fault == Some(Fault::BadExit)
            || is_long
            || !own.is_bare() && !own.run.output.trim().is_empty()
    };
    if !tidied.habits.is_empty() || failures.any(is_untidy) {
        let opened = source.copy(&tidied.draft.text(), Purpose::Verdict);
        let edits = match is_familiar {
            true => of_output(runner, &opened, &failure.case).await,
            false => of_any_output(runner, &opened).await,
        };
        tidied.make(edits.unwrap_or_default());
    }
    debug!("set aside: {:?}", tidied.habits);
    (!tidied.habits.is_empty()).then_some(tidied)
}

impl Tidied {
    fn new(source: &SourceCode) -> Self {
        Self {
            draft: Draft::new(&source.text),
            habits: Vec::new(),
        }
    }

    /// They are edits of the text as it now is.
    fn make(&mut self, edits: Vec<(Habit, Edit)>) {
        self.habits
            .extend(edits.iter().map(|(habit, edit)| (*habit, edit.line())));
        let splices = Vec::from_iter(edits.into_iter().flat_map(|own| own.1.splices));
        self.draft = self.draft.with(&Edit::new("set-aside", 0, splices));
    }
}

/// The lines of the prints that a run on this case reaches, and of all that there are.
pub async fn prints_reached(
    runner: &Runner<'_, impl Host>,
    case: &Case,
) -> Option<[Vec<usize>; 2]> {
    let source = runner.source?;
    let prints = scaffolding::prints(source.small_tree()?);
    let runs = marked_runs(runner, source, &prints, std::slice::from_ref(case)).await?;
    let printed = scaffolding::segments(&runs.first()?.output);
    let line = |print: &Print<'_>| print.statement.line();
    let reached = printed.iter().filter_map(|own| prints.get(own.0));
    Some([
        reached.map(line).collect(),
        prints.iter().map(line).collect(),
    ])
}

async fn marked_runs(
    runner: &Runner<'_, impl Host>,
    source: &SourceCode,
    prints: &[Print<'_>],
    cases: &[Case],
) -> Option<Vec<Execution>> {
    let text = scaffolding::marked(source.tree()?, prints);
    runs_of(runner, &source.copy(&text, Purpose::Following), cases).await
}

async fn runs_of(
    runner: &Runner<'_, impl Host>,
    copy: &SourceCode,
    cases: &[Case],
) -> Option<Vec<Execution>> {
    let (context, inputs) = (runner.context, inputs_of(cases));
    let built = context
        .build(copy)
        .await
        .inspect_err(|error| debug!("no copy: {error:?}"))
        .ok()?;
    let is_stopped = |_, run: &Execution| matches!(run.ending, Ending::Exceeded(_));
    let batch = Batch::new(&inputs, context.limits).until(runner.end, &is_stopped);
    context.run(&built, &batch).await.ok()
}

/// The edits after which a program prints its answer alone, and ends with status 0.
async fn of_output(
    runner: &Runner<'_, impl Host>,
    source: &SourceCode,
    failing: &Case,
) -> Option<Vec<(Habit, Edit)>> {
    let (problem, tree) = (runner.context.problem, source.tree()?);
    let (prints, mut cases) = (scaffolding::prints(tree), problem.suite());
    // Short games with different answers come first, and then one that never ends.
    cases.sort_by_cached_key(|case| {
        (
            case.right.len() > 1,
            case.right.clone(),
            problem.effort(case),
        )
    });
    cases.dedup_by_key(|case| case.right.clone());
    let endless = cases
        .iter()
        .find(|case| case.right.starts_with('-'))
        .cloned();
    cases.truncate(if endless.is_some() {
        PROBES
    } else {
        PROBES / 2
    });
    cases.extend(endless.into_iter().chain([failing.clone()]));
    let runs = marked_runs(runner, source, &prints, &cases).await?;
    let printed = Vec::from_iter(runs.iter().map(|run| {
        let mut all = scaffolding::segments(&run.output);
        all.retain(|own| prints.get(own.0).is_some_and(|print| !print.is_buffered));
        all
    }));
    let answers = Vec::from_iter(
        printed
            .iter()
            .zip(&cases)
            .map(|(own, case)| answer_among(problem, own, case)),
    );
    let mut edits = Vec::new();
    for (index, print) in prints.iter().enumerate() {
        let texts = |all: &Printed<'_>| {
            Vec::from_iter(
                all.iter()
                    .filter(|own| own.0 == index)
                    .map(|own| own.1.to_owned()),
            )
        };
        let (texts, given) = (
            // Where nothing else is printed, it may be the answer, however badly typed.
            Vec::from_iter(
                (printed.iter().zip(&answers))
                    .filter(|own| own.1.is_some())
                    .flat_map(|own| texts(own.0)),
            ),
            Vec::from_iter(answers.iter().flatten().filter(|own| own.0 == index)),
        );
        let has_label =
            |own: &&(usize, &str)| problem.answer_in(own.1).as_deref() != Some(own.1.trim_end());
        match given[..] {
            [] if texts.iter().all(String::is_empty) => {}
            [] => edits.push((Habit::DebugPrint, print.deleted())),
            _ if given.iter().any(has_label) => {
                edits.extend(print.without_label().map(|own| (Habit::Label, own)))
            }
            _ => {}
        }
    }
    let status = runs
        .iter()
        .zip(&answers)
        .find_map(|(run, answer)| match run.ending {
            Ending::Exited(status) if status != 0 && answer.is_some() && run.errors.is_empty() => {
                Some(status)
            }
            _ => None,
        });
    let exits = status.map_or(Vec::new(), |status| {
        scaffolding::without_status(tree, status)
    });
    edits.extend(exits.into_iter().map(|edit| (Habit::BadExit, edit)));
    // A print may do some of the work, as `print(search())` does.
    let mut tidied = Tidied::new(source);
    tidied.make(edits.clone());
    let copy =
        Some(source.copy(&tidied.draft.text(), Purpose::Verdict)).filter(|_| !edits.is_empty())?;
    let is_same = |(run, answer): (&Execution, &Option<(usize, &str)>)| {
        answer.is_none_or(|own| problem.answer_in(own.1) == problem.answer_in(&run.output))
    };
    runs_of(runner, &copy, &cases)
        .await?
        .iter()
        .zip(&answers)
        .all(is_same)
        .then_some(edits)
}

/// Where the shape of an answer is not known: the fewest prints without which most outputs are right.
async fn of_any_output(
    runner: &Runner<'_, impl Host>,
    source: &SourceCode,
) -> Option<Vec<(Habit, Edit)>> {
    let (problem, tree) = (runner.context.problem, source.tree()?);
    let (prints, mut cases) = (scaffolding::prints(tree), problem.suite());
    cases = Vec::from_iter(cases.into_iter().step_by(3).take(2 * PROBES));
    let runs = marked_runs(runner, source, &prints, &cases).await?;
    let printed = Vec::from_iter(runs.iter().map(|run| scaffolding::segments(&run.output)));
    let is_seen = |index: &usize| {
        printed
            .iter()
            .flatten()
            .any(|own| own.0 == *index && !own.1.is_empty())
    };
    let seen = Vec::from_iter((0..prints.len()).filter(is_seen).take(MOST_PRINTS));
    let members = |set: u32| {
        (0..seen.len())
            .filter(move |bit| set >> bit & 1 == 1)
            .map(|bit| seen[bit])
    };
    let right_without = |set: u32| {
        let is_right = |(all, case): &(&Printed<'_>, &Case)| {
            let kept = all
                .iter()
                .filter(|own| members(set).all(|index| index != own.0));
            String::from_iter(kept.map(|own| own.1))
                .split_whitespace()
                .eq(case.right.split_whitespace())
        };
        printed.iter().zip(&cases).filter(is_right).count()
    };
    // Leaving out a print that is wrong would mend only the cases that reach it.
    let is_enough =
        |set: &u32| 2 * (right_without(*set).saturating_sub(right_without(0))) > cases.len();
    let mut sets = Vec::from_iter(1..1 << seen.len());
    sets.sort_by_cached_key(|set| (Reverse(right_without(*set)), set.count_ones()));
    let debugging = sets
        .first()
        .copied()
        .filter(is_enough)
        .into_iter()
        .flat_map(members);
    let edits = Vec::from_iter(debugging.map(|index| (Habit::DebugPrint, prints[index].deleted())));
    let statuses = runs
        .iter()
        .filter(|run| run.errors.is_empty())
        .map(|run| &run.ending);
    let exits = match statuses.collect::<Vec<_>>()[..] {
        [&Ending::Exited(status @ 1..), ..] => scaffolding::without_status(tree, status),
        _ => Vec::new(),
    };
    Some(
        edits
            .into_iter()
            .chain(exits.into_iter().map(|edit| (Habit::BadExit, edit)))
            .collect(),
    )
}

/// The print that gives the answer: the last that writes one number, on one line, and only once.
/// A right answer from an earlier one may mean that the program fails to stop, so that is kept too.
fn answer_among<'a>(
    problem: &dyn Problem,
    printed: &Printed<'a>,
    case: &Case,
) -> Option<(usize, &'a str)> {
    let is_once = |index: usize| printed.iter().filter(|own| own.0 == index).count() == 1;
    let is_number = |own: &&(usize, &str)| {
        let is_short = own.1.split_whitespace().count() <= 3 && !own.1.trim().contains('\n');
        is_short && problem.answer_in(own.1).is_some()
    };
    let numbers = printed.iter().filter(is_number);
    // A number with a word before it, such as the time taken, may follow the answer.
    let has_no_word = |own: &&(usize, &str)| !own.1.contains(char::is_alphabetic);
    let is_plausible = |own: &&(usize, &str)| {
        has_no_word(own) || problem.answer_in(own.1).as_ref() == Some(&case.right)
    };
    let mut once = numbers.clone().filter(|own| is_once(own.0));
    let last = once.clone().rfind(is_plausible).or(once.next_back())?;
    let is_right = |own: &&(usize, &str)| own.1.trim() == case.right;
    let first = numbers
        .clone()
        .next()
        .filter(is_right)
        .filter(|_| !is_right(&last) && last.1.trim() == "-1");
    first.or(Some(last)).copied()
}
