//! Names the mistakes behind a wrong answer, and picks the input that shows them best.

use log::debug;
use malpan_core::diagnosis::{Diagnosis, diagnose_until};
use malpan_core::mistakes::{Mistake, Model};
use malpan_core::{Puzzle, Rng};

use crate::games::cases::{numbers, simpler, solved, typed};
use crate::problem::Case;
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::tally::Tally;
use crate::run::times;
use crate::run::trial::{Fault, Trial};
use crate::search::warm;

const MOST_ANSWERS: usize = 400;

/// A model that predicts every output, and a small input that the program was seen to fail as foretold.
pub async fn name<P: Puzzle>(
    runner: &mut Runner<'_, impl Host>,
    puzzle: P,
    failure: &Trial,
    rng: &Rng,
) -> Option<(Diagnosis, Trial)> {
    let (context, end) = (runner.context, runner.end);
    let mut suite = context.problem.suite();
    suite.retain(|case| runner.tally().answers().all(|(known, _)| known != case));
    // A slower program would not reach the cases that check the preview.
    let previewed = match runner.tally().peak.cpu * 10 < times::PREVIEW {
        true => warm::preview(runner, &suite, times::PREVIEW).await,
        false => Vec::new(),
    };
    // The small input is one more test, and may send the diagnosis back to work.
    for _ in 0..2 {
        let previewed = previewed.iter().map(|(case, answer)| (case, &**answer));
        let outputs = numbers(puzzle, runner.tally().answers().chain(previewed));
        let run = async |cases: &[P::Case]| {
            let cases = solved(puzzle, cases);
            let time = match cases.iter().all(|case| suite.contains(case)) {
                true => times::REST_OF_SUITE,
                false => times::testing_a_name(runner.tally().peak.cpu),
            };
            let trials = runner.try_all(&cases, Some(runner.now() + time)).await;
            let answer =
                |case: &Case| output(puzzle, trials.iter().find(|trial| trial.case == *case)?);
            cases.iter().map(answer).collect()
        };
        let is_stopped = || context.is_past(end);
        let found = diagnose_until(puzzle, outputs, &mut rng.clone(), run, &is_stopped).await;
        debug!("the mistakes that fit: {found:?}");
        // A diagnosis that was cut short has seen too little.
        let diagnosis = runner.may_go_on().then_some(found)??;
        let (model, seen) = (&diagnosis.model, numbers(puzzle, runner.tally().answers()));
        let small = solved(puzzle, showing(puzzle, &seen, model).as_slice());
        let trial = runner.try_all(&small, None).await.pop();
        let seen = numbers(puzzle, runner.tally().answers());
        if (seen.iter()).all(|(case, answer)| puzzle.predict(model, case) == *answer) {
            let trial = trial.filter(Trial::is_wrong_answer);
            return Some((diagnosis, trial.unwrap_or(failure.clone())));
        }
    }
    None
}

/// The models that give the failing answer, as `replay --got` lists them, and every other answer too.
pub fn suspects<P: Puzzle>(tally: &Tally, puzzle: P, failure: &Trial) -> Vec<Model> {
    let case = typed(puzzle, &failure.case);
    let mut models =
        output(puzzle, failure).map_or(Vec::new(), |own| Model::printing(puzzle, &case, own));
    keep_fitting(&mut models, puzzle, tally);
    models
}

/// Keeps the models that give every answer of a real run.
pub fn keep_fitting<P: Puzzle>(models: &mut Vec<Model>, puzzle: P, tally: &Tally) {
    let seen = numbers(puzzle, tally.answers());
    models.retain(|model| {
        seen.iter()
            .all(puzzle.predicts(&model.codes(puzzle.game())))
    });
}

/// A mistake that gives the failing answer, and many others, though not all. `parts_at` is the
/// move at which the program was seen to go wrong, and the mistake must part there too.
pub fn on_one_input<P: Puzzle>(
    tally: &Tally,
    puzzle: P,
    failure: &Trial,
    parts_at: Option<usize>,
) -> Option<Mistake> {
    let seen = numbers(puzzle, tally.first_answers(MOST_ANSWERS));
    let right = puzzle.solve_all(&Vec::from_iter(seen.iter().map(|own| own.0.clone())));
    let (case, printed) = (typed(puzzle, &failure.case), output(puzzle, failure)?);
    let evidence = |mistake: Mistake| {
        let model = Model::from(mistake);
        let parts = || puzzle.replay(&case, Some(&model)).mistaken?.parts_at;
        let fits = puzzle.predict(&model, &case) == printed
            && parts_at.is_none_or(|own| parts() == Some(own));
        let (mut shown, mut escaped, mut numbers, mut foretold) = (0, 0, 0, 0);
        for ((case, answer), right) in seen.iter().zip(&right).filter(|_| fits) {
            let predicted = puzzle.predict(&model, case);
            if predicted != *right {
                // Any broken program may print -1.
                let is_telling = Some(predicted) != puzzle.facts().answer_if_endless;
                shown += 1;
                escaped += usize::from(answer == right);
                numbers += usize::from(is_telling);
                foretold += usize::from(is_telling && *answer == predicted);
            }
        }
        (foretold >= 4 && 3 * foretold >= numbers && 6 * escaped <= shown)
            .then_some((foretold, mistake))
    };
    let named = Mistake::catalogue(puzzle.game())
        .into_iter()
        .filter(|own| own.parameters().is_empty());
    let fitting = Vec::from_iter(named.filter_map(evidence));
    // Where two would do, neither is certain.
    fitting
        .first()
        .filter(|_| fitting.len() == 1)
        .map(|own| own.1)
}

/// A program that is still playing a game which never ends has not disagreed with its answer.
fn output(puzzle: impl Puzzle, trial: &Trial) -> Option<i32> {
    let (endless, right) = (puzzle.facts().answer_if_endless, trial.case.right.parse());
    let is_playing = trial.fault.is_some_and(Fault::is_time_out) && endless == right.ok();
    let answer = trial.answer.as_ref().and_then(|own| own.parse().ok());
    answer.or(endless.filter(|_| is_playing))
}

/// A small case that the model gets wrong: if possible, one that its first mistake explains
/// alone, so that the picture shows what the report tells first.
fn showing<P: Puzzle>(puzzle: P, seen: &[(P::Case, i32)], model: &Model) -> Option<P::Case> {
    let first = *model.mistakes().first()?;
    let fails = |case: &P::Case| puzzle.predict(model, case) != puzzle.solve(case);
    let fails_by_first = |case: &P::Case| {
        fails(case) && puzzle.predict(model, case) == puzzle.predict(&first.into(), case)
    };
    let shrunk = |fails: &dyn Fn(&P::Case) -> bool| {
        let failing = seen.iter().map(|(case, _)| case).filter(|case| fails(case));
        let easiest = failing.min_by_key(|case| puzzle.effort(case)).cloned();
        std::iter::successors(easiest, |case| simpler(puzzle, case).find(fails)).last()
    };
    (puzzle.example(first).filter(fails_by_first))
        .or_else(|| shrunk(&fails_by_first))
        .or_else(|| shrunk(&fails))
}
