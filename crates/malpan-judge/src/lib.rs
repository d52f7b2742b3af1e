//! The judge's reasoning: what to run next, and what the outputs mean.
//!
//! It knows no process, thread, clock or file. A [`Host`] runs the program, and the result is one
//! [`Report`]. This crate serves malpan itself: any release may change it.

// Each group may import only the groups below it. `tests/layers.rs` checks that.

mod judging;

mod stages;

mod report;
mod wording;

mod explain;
mod fix;

mod games;

mod search;

mod run;

mod program;

mod problem;

use std::cell::Cell;

use judging::Judging;

pub use games::identify::game_played;
pub use problem::{Case, Problem};
pub use program::edit::{Change, spliced};
pub use program::syntax::{Kind, Node, Tree};
pub use program::{language::Language, source::Purpose, source::SourceCode};
pub use report::{
    Audience, Block, DiffRow, Difference, Earlier, Line, Options, OtherProblem, Program, Record,
    Report, Subject,
};
pub use report::{excerpt, replay_of};
pub use run::{
    c_build, host::*, note::Note, times::on_site, toolchain::broken_tools, trial::Verdict,
};
pub use wording::Interface;

pub async fn judge<H>(
    host: &H,
    subject: Subject<'_>,
    program: &Program,
    options: &Options,
) -> Report
where
    H: Host + Audience,
{
    let judging = Judging {
        host,
        subject,
        options,
        budget: options.budget,
        runs: &Cell::new(0),
        audience: host,
        sets_aside: true,
    };
    judging.report(program).await
}
