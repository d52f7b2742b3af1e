//! Recognises a plan that cannot work, however well it is carried out.

use malpan_core::Game;
use malpan_core::stacking::{Variant, unstable::answers_if_all_move_at_once};
use malpan_core::yut::{DiceYutnori, unstable::greedy_loss};

use super::line::Followed;
use crate::games::cases::typed;
use crate::problem::Case;
use crate::problem::Problem;
use crate::run::host::Host;
use crate::run::runner::Runner;
use crate::run::trial::Trial;

/// So many wrong answers must be those of the design. Any broken program may print -1.
const FEWEST: usize = 8;
const MOST_ANSWERS: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Design {
    /// It takes the highest score with each die, and tries nothing else.
    Greedy,
    PiecesMoveAtOnce,
}

impl Design {
    /// It stands among the mistakes in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::PiecesMoveAtOnce => "pieces-move-at-once",
        }
    }

    fn could_print(self, case: &Case, answer: i32) -> bool {
        match self {
            Self::Greedy => greedy_loss(&typed(DiceYutnori, case), answer).is_some(),
            Self::PiecesMoveAtOnce => {
                answers_if_all_move_at_once(&typed(Variant::NewGame, case)).contains(&answer)
            }
        }
    }
}

/// With the easiest input that shows it. Such programs often have another slip too, so four answers
/// in five are enough.
pub async fn recognise(runner: &mut Runner<'_, impl Host>, game: Game) -> Option<(Design, Trial)> {
    let design = match game {
        Game::DiceYutnori => Design::Greedy,
        Game::NewGame | Game::NewGame2 => Design::PiecesMoveAtOnce,
    };
    let seen = runner.tally().first_answers(MOST_ANSWERS);
    let mut seen =
        Vec::from_iter(seen.filter_map(|(case, own)| Some((case, own.parse::<i32>().ok()?))));
    seen.sort_by_cached_key(|own| {
        (
            own.0.right.starts_with('-'),
            game.effort(own.0),
            &own.0.input,
        )
    });
    seen.dedup();
    let count = seen.len();
    seen.retain(|&(case, answer)| design.could_print(case, answer));
    let is_usual = 5 * seen.len() >= 4 * count;
    seen.retain(|(case, answer)| case.right != answer.to_string() && *answer > 0);
    let &(case, answer) = seen.first().filter(|_| is_usual && seen.len() >= FEWEST)?;
    let cases = vec![case.clone()];
    let trial = runner.try_all(&cases, None).await.pop()?;
    (trial.answer == Some(answer.to_string())).then_some((design, trial))
}

/// The die on which a greedy program gives points away.
pub fn greedy_line(trial: &Trial) -> Option<Followed> {
    let finding = greedy_loss(
        &typed(DiceYutnori, &trial.case),
        trial.answer.as_ref()?.parse().ok()?,
    )??;
    let (scores, hints, suspects) = (
        finding.own.iter().map(|own| own.points).collect(),
        Vec::new(),
        Vec::new(),
    );
    Some(Followed {
        finding,
        scores,
        hints,
        suspects,
    })
}
