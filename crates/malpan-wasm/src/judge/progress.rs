//! Tells the page how far the judging has come.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use malpan_core::Game;
use malpan_judge::{Ending, Execution, Stage};

use super::link::Link;
use super::{News, wording};

pub struct Progress {
    link: Rc<Link>,
    game: Cell<Option<Game>>,
    /// With the time at which it began.
    stage: Cell<(Stage, Duration)>,
    runs_in_stage: Cell<usize>,
    passed: RefCell<HashSet<String>>,
}

impl Progress {
    pub fn new(link: Rc<Link>) -> Self {
        Self {
            link,
            game: Cell::new(None),
            stage: Cell::new((Stage::Building, Duration::ZERO)),
            runs_in_stage: Cell::new(0),
            passed: RefCell::default(),
        }
    }

    pub fn recognise(&self) {
        self.link.tell(News::Progress {
            stage: wording::RECOGNISING,
            share: None,
            passed: 0,
        });
    }

    pub fn begin(&self, game: Game) {
        self.game.set(Some(game));
    }

    pub fn is_verifying(&self) -> bool {
        self.stage.get().0 == Stage::Verifying
    }

    pub fn enter(&self, stage: Stage) {
        // The judging of a fix has stages of its own, which would read as a new start.
        if self.is_verifying() && stage != Stage::Fixing {
            return;
        }
        if stage != Stage::ConfirmingTimeOut {
            self.stage.set((stage, self.link.now()));
            self.runs_in_stage.set(0);
        }
        self.show(stage);
    }

    pub fn count(&self, input: &str, run: &Execution) {
        if let (Some(game), (stage @ (Stage::Suite(_) | Stage::Fresh(_)), _)) =
            (self.game.get(), self.stage.get())
        {
            let answer = game.solve(input).map(|answer| answer.to_string());
            if run.ending == Ending::Exited(0)
                && answer.is_ok_and(|own| own == run.output.trim_end())
            {
                self.passed.borrow_mut().insert(input.to_owned());
            }
            self.runs_in_stage.set(self.runs_in_stage.get() + 1);
            self.show(stage);
        }
    }

    fn show(&self, stage: Stage) {
        let share = match stage {
            Stage::Suite(size) => Some(self.runs_in_stage.get() as f64 / size as f64),
            Stage::Fresh(budget) => {
                Some((self.link.now() - self.stage.get().1).div_duration_f64(budget))
            }
            _ => None,
        };
        self.link.tell(News::Progress {
            stage: stage.title(),
            share: share.map(|share| share.min(1.0)),
            passed: self.passed.borrow().len(),
        });
    }
}
