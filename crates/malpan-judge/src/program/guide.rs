//! What a problem can tell the search for a fix, beyond its cases. By default that is nothing.

use std::ops::Range;

use super::edit::Edit;
use super::editor::Rule;
use super::source::SourceCode;
use super::syntax::Tree;
use crate::problem::Case;

pub trait Guide {
    /// Rules for slips that only this problem's programs have.
    fn rules(&self) -> &'static [Rule] {
        &[]
    }

    /// The lines that seem to be at fault, or close to the fault.
    fn lines(&self, _: &Tree) -> Vec<usize> {
        Vec::new()
    }

    /// The edits that the failure points straight at, best first. They may be among those offered.
    fn likeliest(&self, _: &Tree, _offered: &[Edit]) -> Vec<Edit> {
        Vec::new()
    }

    /// Copies that solve a much smaller form of the problem, the quickest first.
    fn shortened(&self, _: &SourceCode) -> Vec<Shortened> {
        Vec::new()
    }
}

pub struct Shortened {
    /// All else in it is where it was, so that it takes the same edits.
    pub source: SourceCode,
    pub changed: Vec<Range<usize>>,
    /// How many rounds of its main loop each of its cases takes.
    pub rounds: u64,
    /// Makes one of its cases from a whole one.
    pub cut: Box<dyn Fn(&Case) -> Case>,
}
