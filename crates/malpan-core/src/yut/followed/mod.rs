//! Reads a program's search from the scores that it adds up. No two programs keep their pieces
//! alike, but all add a cell's score to a total.

mod finding;
mod greedy;
mod omission;
mod reading;
mod story;

pub use finding::{Finding, Lapse, Played};
pub use greedy::greedy_loss;
pub use omission::{Refused, Sums};
pub use reading::{Reading, Wasting, read};
