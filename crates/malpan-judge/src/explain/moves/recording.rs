//! A recorded game, and where in it the program keeps its state.

use super::view::{Entry, Fact, View};
use crate::games::stacking::truth::Truth;
use crate::program::record::trace::{Clock, Trace};

pub struct Recording {
    pub truth: Truth,
    pub trace: Trace,
    pub printed: Option<i32>,
}

pub struct State {
    pub clock: Clock,
    pub views: Vec<View>,
}

impl Recording {
    /// A view's entries at a step, against the true game after so many moves.
    pub fn entries(&self, view: &View, [start, step]: [usize; 2], moves: usize) -> Vec<Entry> {
        let [start, now] = [start, step].map(|step| self.trace.value(&view.variable, step));
        view.entries(&now, &start, &self.truth, moves)
    }

    /// The entries of all views. A variable that is gone by then counts as it was last seen.
    pub fn all_entries<'a>(
        &self,
        state: &'a State,
        steps: [usize; 2],
        moves: usize,
    ) -> Vec<(&'a View, Entry)> {
        let entries = |view: &'a View| {
            let steps = [steps[0], steps[1].min(self.trace.last_seen(&view.variable))];
            std::iter::repeat(view).zip(self.entries(view, steps, moves))
        };
        state.views.iter().flat_map(entries).collect()
    }

    pub fn has_passed(&self) -> bool {
        self.printed == Some(self.truth.answer())
    }
}

impl State {
    fn has(&self, test: impl Fn(&View) -> bool) -> bool {
        self.views.iter().any(test)
    }

    pub fn knows_places(&self) -> bool {
        self.has(|view| view.fact == Fact::Row) && self.has(|view| view.fact == Fact::Column)
            || self.has(|view| matches!(view.fact, Fact::CellNumber(_)))
            || self.has(|view| view.is_by_cell() && view.fact.names_a_piece())
    }

    /// Whether the views would have shown any slip in the moves before this one.
    pub fn sees_all_before(&self, truth: &Truth, number: usize) -> bool {
        let knows = |facts: &[Fact]| self.has(|view| facts.contains(&view.fact));
        let tallest = if knows(&[Fact::Identity, Fact::Level, Fact::Below, Fact::Above]) {
            usize::MAX
        } else {
            let ends = [knows(&[Fact::Bottom, Fact::IsCarried]), knows(&[Fact::Top])];
            1 + ends.into_iter().filter(|&is_known| is_known).count()
        };
        if truth.is_by_turn {
            return number <= 1 || tallest == usize::MAX && knows(&[Fact::Direction]);
        }
        (1..number).map(|moves| truth.scene(moves)).all(|scene| {
            let has_turned = scene.go.as_ref().is_some_and(|go| go.turned_by.is_some());
            let is_low = scene.stacks.iter().all(|own| own.pieces.len() <= tallest);
            is_low && (!has_turned || knows(&[Fact::Direction]))
        })
    }
}
