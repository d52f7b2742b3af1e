//! Judges the programs of a roll, and prints each result as it comes.

use std::io::{self, IsTerminal};

use clap::ArgMatches;
use malpan_core::Text;

use super::arguments::again;
use super::files::Files;
use super::roll::Roll;
use crate::cli::subcommand::{Exit, print};
use crate::failure::Failure;
use crate::host;
use crate::judging::{Candidate, Memory, News, Outcome, Rounds, Settings};
use crate::view::class::grid::{Grid, MOST_COLUMNS};
use crate::view::class::{Row, brief, left_out, summary};
use crate::view::report::terminal;
use crate::view::text::PAGE_WIDTH;
use crate::view::{json, shell};

pub fn lists_all(matches: &ArgMatches) -> bool {
    matches.get_flag("verbose") || matches.get_flag("json")
}

pub struct Results<'a> {
    pub matches: &'a ArgMatches,
    pub settings: &'a Settings,
    pub roll: &'a Roll,
    pub files: Files,
    pub printed: Exit,
    /// Each with the first program that met it. They are told last, so as not to break up the grid.
    pub obstacles: Vec<(String, (Text, Option<Text>))>,
}

impl Results<'_> {
    pub fn one(&mut self) -> Result<Row, Failure> {
        let (matches, (program, task)) = (self.matches, &self.roll.programs[0]);
        left_out::tell(&self.roll.left_out, lists_all(matches));
        let mut candidate = Candidate::open(program, self.settings, String::new());
        let rounds = Rounds::of(program, &candidate, task, self.settings);
        let recalled = rounds.as_ref().filter(|_| !matches.get_flag("no-cache"));
        candidate.earlier = recalled
            .and_then(|own| own.earlier(self.settings))
            .unwrap_or_default();
        let report = candidate.judge(task, self.settings, true);
        if let Some(rounds) = rounds.filter(|_| !host::is_interrupted()) {
            rounds.remember(&report.record);
        }
        if !matches.get_flag("json") && report.obstacle.is_none() {
            let saved = ["html", "csv"]
                .into_iter()
                .filter(|id| matches.contains_id(id));
            let (wraps, is_verbose) = (io::stdout().is_terminal(), matches.get_flag("verbose"));
            self.show(&terminal::text(
                &report,
                (&task.words(), &again(matches, program)),
                wraps,
                is_verbose,
                saved.count(),
            ));
        }
        self.take(0, Outcome::of(report), News::default())
    }

    /// The rows are in the roll's order.
    pub fn class(&mut self) -> Result<Vec<Row>, Failure> {
        let (matches, roll, settings) = (self.matches, self.roll, self.settings);
        let (is_json, total) = (matches.get_flag("json"), roll.programs.len());
        let follows_moves = is_json || matches.contains_id("html");
        let mut memory = Memory::new(
            &roll.programs,
            settings,
            follows_moves,
            matches.get_flag("no-cache"),
        );
        let mut judge = |this: &mut Self, number: usize, place: usize| {
            let (program, task) = &roll.programs[number];
            let (outcome, news) =
                memory.recall_or_judge(program, task, format!("({}/{total}) ", place + 1));
            this.take(number, outcome, news)
        };
        if is_json {
            left_out::tell(&roll.left_out, true);
            return (0..total)
                .map(|number| judge(self, number, number))
                .collect();
        }

        let grid = Grid::new(
            &roll.everybody,
            &roll.tasks,
            columns(),
            matches.get_flag("verbose"),
        );
        let is_brief = roll.tasks.len() > MOST_COLUMNS;
        if !is_brief {
            self.show(&grid.header());
        }
        let (mut numbers, mut rows) = (Vec::new(), Vec::new());
        for member in &roll.everybody {
            for number in (0..total).filter(|&number| roll.members[number] == *member) {
                rows.push(judge(self, number, numbers.len())?);
                numbers.push(number);
            }
            if host::is_interrupted() {
                return Ok(rows);
            }
            if !is_brief {
                self.show(&grid.row(member, &rows));
            }
        }
        if is_brief {
            self.show(&brief::grid(&roll.everybody, &roll.tasks, &rows, columns()));
        }
        if is_brief && matches.get_flag("verbose") {
            self.show(&brief::paths(&rows));
        }
        self.show(&summary::text(&rows));
        let mut numbered = Vec::from_iter(numbers.into_iter().zip(rows));
        numbered.sort_by_key(|(number, _)| *number);
        if let Some((number, row)) = numbered.iter().find(|(_, row)| row.input.is_some()) {
            let hint = settings.withholds_cause.then(|| "--hint".to_owned());
            let words = ["judge".to_owned()]
                .into_iter()
                .chain(row.task.words())
                .chain(hint);
            self.show(&summary::for_one(&shell::command(
                words.chain(again(matches, &roll.programs[*number].0)),
            )));
        }
        left_out::tell(&roll.left_out, lists_all(matches));
        Ok(numbered.into_iter().map(|(_, row)| row).collect())
    }

    fn take(&mut self, number: usize, mut outcome: Outcome, news: News) -> Result<Row, Failure> {
        if self.matches.get_flag("json") {
            self.show(&json::line(
                &serde_json::to_string(&outcome.record).expect("its keys are text"),
            ));
        }
        let is_new = |met: &_| self.obstacles.iter().all(|(_, earlier)| earlier != met);
        if let Some(met) = outcome.obstacle.take().filter(is_new) {
            self.obstacles.push((outcome.record.program.clone(), met));
        }
        self.files.add(number, &mut outcome)?;
        Ok(Row::new(
            self.roll.members[number].clone(),
            self.roll.programs[number].1.clone(),
            outcome,
            news,
        ))
    }

    /// The judging goes on when standard output fails, so that the files are still saved.
    fn show(&mut self, text: &str) {
        if self.printed.is_ok() && !host::is_outdated() {
            self.printed = print(text);
        }
    }
}

fn columns() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size);
    size.and_then(Result::ok)
        .map_or(PAGE_WIDTH, |(columns, _)| columns.into())
}
