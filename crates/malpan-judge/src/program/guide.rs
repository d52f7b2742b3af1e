//! What a problem can tell the search for a fix, beyond its cases. By default that is nothing.

use std::cmp::Ordering;
use std::collections::BTreeMap;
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
    fn likeliest(&self, _: &Tree, _offered: &[Edit], _failing: &Case) -> Vec<Edit> {
        Vec::new()
    }

    /// Whether an edit cannot be what the program needs.
    fn rules_out(&self, _: &Edit) -> bool {
        false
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

/// Looks inside a running program. Answers alone do not show that one of two grave faults is gone.
#[allow(async_fn_in_trait, reason = "the judge never moves to another thread")]
pub trait Observer {
    /// None if the program cannot be followed.
    async fn reach(&self, source: &SourceCode) -> Option<Reach>;

    /// Those of the edits with which its first wrong step is right, best first.
    async fn furthering(&self, source: &SourceCode, edits: Vec<Edit>) -> Option<Vec<Edit>>;
}

/// How far a version of a program gets before its variables go wrong.
pub struct Reach {
    /// For each input, the number of right moves.
    pub moves: BTreeMap<String, usize>,
    /// How many variables that was seen in.
    pub variables: usize,
    /// The lines around its earliest wrong moves.
    pub lines: Vec<usize>,
    /// For each input, the line that writes the first wrong value.
    pub culprits: Vec<usize>,
}

impl Reach {
    /// On how many inputs another version gets further, and on how many less far. None if less of
    /// it was seen, since it may then only seem to get further.
    pub fn against(&self, other: &Self) -> Option<[usize; 2]> {
        let both = self
            .moves
            .iter()
            .filter_map(|(input, own)| Some(other.moves.get(input)?.cmp(own)));
        let count = |wanted| both.clone().filter(|own| *own == wanted).count();
        (other.variables >= self.variables).then(|| [Ordering::Greater, Ordering::Less].map(count))
    }
}

/// For a problem of which nothing more is known: the lines at which the program was seen to break.
pub struct Unguided(pub Vec<usize>);

impl Guide for Unguided {
    fn lines(&self, _: &Tree) -> Vec<usize> {
        self.0.clone()
    }
}

impl Observer for Unguided {
    async fn reach(&self, _: &SourceCode) -> Option<Reach> {
        None
    }

    async fn furthering(&self, _: &SourceCode, _: Vec<Edit>) -> Option<Vec<Edit>> {
        None
    }
}
