//! The report on one program. All text is made printable here.

use anstyle::{AnsiColor, Style};
use malpan_core::Text;
use malpan_core::unstable::{grouped, printable, shortened};
use malpan_judge::{Block, DiffRow, Difference, Line, Report, Verdict, excerpt};

use super::paste;
use crate::view::text::{PAGE_WIDTH, bold, join_lines, pad, paint, width, wrap};
use crate::view::{mistakes, parting};
use crate::wording::{local, views as say};

const DIM: Style = Style::new().dimmed();

/// The least that a screen is taken to have, and all that a pipe has. Longer lines are hard to read.
const SMALLEST_SCREEN: [usize; 2] = [PAGE_WIDTH, 24];
const MOST_COLUMNS: usize = 140;
/// A line of code that is cut shorter than this says nothing.
const LEAST_CODE: usize = 30;
/// The lines of the smallest board with its pieces. A longer input may scroll.
const ROWS_OF_INPUT: usize = 9;

/// How much is left out. A report leaves out only as much as it must in order to fit a screen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Cut {
    Nothing,
    Gaps,
    Pictures,
    Remarks,
    Repeats,
    AllButOne,
    Sentences,
}

const CUTS: [Cut; 7] = [
    Cut::Nothing,
    Cut::Gaps,
    Cut::Pictures,
    Cut::Remarks,
    Cut::Repeats,
    Cut::AllButOne,
    Cut::Sentences,
];

/// `again` are the words that name the problem, and those that would judge the same program in the same way. In a pipe,
/// sentences stay on one line each. So many other rows will follow on the same screen.
pub fn text(
    report: &Report,
    again: (&[String], &[String]),
    wraps: bool,
    is_verbose: bool,
    other_rows: usize,
) -> String {
    let input_rows = report
        .record
        .input
        .iter()
        .flat_map(|input| input.lines())
        .count();
    let size = wraps.then(crossterm::terminal::size).and_then(Result::ok);
    let [columns, rows] = size.map_or(SMALLEST_SCREEN, |(columns, rows)| {
        [columns.into(), rows.into()]
    });
    let room = columns.clamp(SMALLEST_SCREEN[0], MOST_COLUMNS);
    // One row is for the prompt.
    let most = rows.max(SMALLEST_SCREEN[1]) - 1 + input_rows.saturating_sub(ROWS_OF_INPUT);
    let page = |cut, columns| Page {
        report,
        cut,
        columns,
        room,
    };
    let fits = |&cut: &Cut| {
        let (page, blocks) = (page(cut, room), report.sections.iter().flatten());
        let rows = |lines: Vec<String>| {
            lines
                .iter()
                .map(|line| width(line).div_ceil(room).max(1))
                .sum::<usize>()
        };
        // What is wrong after some edits is a second report, and may take a second screen.
        let later = blocks.filter(|own| matches!(own, Block::Afterwards { .. }));
        let later = rows(later.flat_map(|own| page.block(own)).collect());
        is_verbose || input_rows == 0 || rows(page.lines(again)) - later + other_rows <= most
    };
    let cut = CUTS.into_iter().find(fits).unwrap_or(Cut::Sentences);
    join_lines(&page(cut, if wraps { room } else { usize::MAX }).lines(again))
}

pub fn verdict(verdict: Verdict) -> String {
    in_colour_of(verdict, &local(verdict.title()))
}

pub fn in_colour_of(verdict: Verdict, text: &str) -> String {
    let colour = match verdict {
        Verdict::Passed => AnsiColor::Green,
        Verdict::NotJudged => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    paint(colour.on_default().bold(), text)
}

struct Page<'a> {
    report: &'a Report,
    cut: Cut,
    /// Where sentences are wrapped, and where code is cut.
    columns: usize,
    room: usize,
}

impl Page<'_> {
    fn lines(&self, again: (&[String], &[String])) -> Vec<String> {
        let Report {
            record,
            details,
            sections,
            ..
        } = self.report;
        let name = bold(&format!("{}:", printable(&record.program)));
        let mut lines = vec![format!("{name} {}", verdict(record.verdict))];
        match self.cut {
            Cut::Nothing | Cut::Gaps => lines.push(paint(DIM, &local(details))),
            _ => {
                lines[0] += &paint(
                    DIM,
                    &format!(
                        "  {}",
                        local(say::rate_and_more(
                            grouped(record.failed as u64),
                            grouped(record.tried as u64)
                        ))
                    ),
                )
            }
        }
        for (index, section) in sections.iter().enumerate() {
            let drawn = Vec::from_iter(section.iter().flat_map(|block| self.block(block)));
            // The one gap that always stays parts the failure from its explanation.
            let follows_answers =
                index > 0 && matches!(sections[index - 1][..], [Block::Answers { .. }]);
            if self.cut == Cut::Nothing || follows_answers && self.cut < Cut::Sentences {
                lines.push(String::new());
            }
            lines.extend(drawn);
        }
        if let Some(commands) = paste::commands(self.report, again) {
            lines.extend((self.cut == Cut::Nothing).then(String::new));
            lines.extend(
                commands
                    .into_iter()
                    .map(|(label, command)| format!("{} {}", lead(&label), printable(&command))),
            );
        }
        lines
    }

    fn block(&self, block: &Block) -> Vec<String> {
        let paragraph = |text| wrap("", &printable(&local(text)), self.columns);
        let fact = |label, value: &str| wrap(&(lead(label) + " "), &printable(value), self.columns);
        let listing = |label, text: &str, margin: &str| {
            let lines = text
                .lines()
                .map(|line| format!("{margin}{}", printable(line)));
            [lead(label)].into_iter().chain(lines).collect()
        };
        let has_lines = !self.report.record.lines.is_empty();
        let has_fix = self.report.record.fix.is_some();
        let most = match self.cut {
            Cut::Nothing => 12,
            Cut::Gaps | Cut::Pictures | Cut::Remarks => 3,
            Cut::Repeats => 2,
            Cut::AllButOne | Cut::Sentences => 1,
        };
        match block {
            Block::Remark { .. } if self.cut >= Cut::Remarks => Vec::new(),
            Block::Comparison if self.cut >= Cut::Pictures => Vec::new(),
            // A named mistake has told the rule already.
            Block::TrueMove { .. }
                if self.cut >= Cut::Repeats && !self.report.model.mistakes().is_empty() =>
            {
                Vec::new()
            }
            Block::TrueMove { .. } if self.cut >= Cut::Sentences && has_fix => Vec::new(),
            Block::Paragraph { text } | Block::Remark { text } | Block::TrueMove { text } => {
                paragraph(text)
            }
            Block::Fact { label, value } => fact(label, &local(value)),
            Block::Answers { answers } => vec![
                answers
                    .each_ref()
                    .map(|(label, number)| format!("{} {number}", lead(label)))
                    .join("    "),
            ],
            Block::Input { label, text } => listing(label, text, ""),
            Block::Quote { label, text } if self.cut >= Cut::Remarks && has_lines => {
                let error = text.lines().rfind(|line| !line.starts_with([' ', '\t']));
                vec![format!(
                    "{} {}",
                    lead(label),
                    printable(&shortened(error.unwrap_or(""), 120))
                )]
            }
            Block::Quote { label, text } if self.cut >= Cut::Repeats => {
                // Without the code above them, Python's carets point at nothing.
                let lines = text
                    .lines()
                    .filter(|line| !line.trim_matches([' ', '^', '~']).is_empty());
                let text = Vec::from_iter(lines).join("\n");
                listing(label, &excerpt(&text, 1, 2), &paint(DIM, "  | "))
            }
            Block::Quote { label, text } => listing(label, text, &paint(DIM, "  | ")),
            Block::Mistake { label, mistake } => {
                let [behaviour, rule, check] = mistakes::explanation_parts(*mistake, self.columns);
                let name = fact(label, &local(say::listed(mistake, *mistake)));
                let kept = [
                    (name, true),
                    (behaviour, true),
                    (rule, self.cut < Cut::Sentences),
                    (
                        check,
                        !has_fix
                            && self.cut
                                < if has_lines {
                                    Cut::Remarks
                                } else {
                                    Cut::Sentences
                                },
                    ),
                ];
                kept.into_iter()
                    .filter(|(_, is_kept)| *is_kept)
                    .flat_map(|(lines, _)| lines)
                    .collect()
            }
            Block::Comparison => match &self.report.own_line {
                // The report has told that move already.
                Some((replay, _)) => parting::boards(replay, self.room),
                None => (self.report.replay())
                    .map_or(Vec::new(), |own| parting::picture(&own, self.room)),
            },
            Block::Differences { differences } => {
                table(&differences[..most.min(differences.len())])
            }
            Block::Fix { text, rows } => {
                let first = rows.iter().find_map(|row| row.number);
                let place = first.map(|line| paint(DIM, &self.location(line)));
                let told =
                    Vec::from_iter([printable(&local(text))].into_iter().chain(place)).join(" ");
                let rows = rows.iter().map(|row| diff_row(row, self.room));
                wrap("", &told, self.columns)
                    .into_iter()
                    .chain(rows)
                    .collect()
            }
            Block::Afterwards { blocks } => {
                let gap = (self.cut < Cut::Sentences).then(String::new);
                let drawn = blocks.iter().flat_map(|block| match block {
                    Block::Quote { label, text } => listing(label, text, ""),
                    block => self.block(block),
                });
                gap.into_iter().chain(drawn).collect()
            }
            // A fix is surer than any hint.
            Block::Lines { .. } if has_fix && self.cut >= Cut::Remarks => Vec::new(),
            Block::Lines { lines } => {
                // The line of a crash comes last, and is never left out.
                let is_crash = |index| {
                    index + 1 == lines.len() && self.report.record.verdict == Verdict::RuntimeError
                };
                let kept = lines
                    .iter()
                    .enumerate()
                    .filter(|&(index, _)| index < most || is_crash(index));
                kept.flat_map(|(_, line)| self.source_line(line)).collect()
            }
        }
    }

    /// In the form that editors turn into a link.
    fn location(&self, line: usize) -> String {
        format!("{}:{line}", printable(&self.report.record.program))
    }

    /// On two rows if one would cut the code.
    fn source_line(
        &self,
        Line {
            number,
            code,
            remark,
        }: &Line,
    ) -> Vec<String> {
        let (margin, remark) = (
            format!("  {} | ", self.location(*number)),
            format!("  <- {}", local(remark)),
        );
        let room = self.room.saturating_sub(width(&margin) + width(&remark));
        if width(code) <= room || self.cut >= Cut::Repeats && room >= LEAST_CODE {
            return vec![format!(
                "{}{}{}",
                paint(DIM, &margin),
                fitted(code, room),
                paint(DIM, &remark)
            )];
        }
        let room = self.room.saturating_sub(width(&margin)).max(LEAST_CODE);
        vec![
            paint(DIM, &margin) + &fitted(code, room),
            paint(DIM, &format!("    {remark}")),
        ]
    }
}

fn table(differences: &[Difference]) -> Vec<String> {
    let cells = |row: &Difference| {
        [row.place.clone(), local(&row.actual), local(&row.expected)].map(|cell| printable(&cell))
    };
    let rows = Vec::from_iter(differences.iter().map(cells));
    let widest = |column: usize| {
        rows.iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let line = |[place, actual, expected]: &[String; 3]| {
        format!(
            "  {}   {}   {expected}",
            pad(&bold(place), widest(0)),
            pad(actual, widest(1))
        )
    };
    rows.iter().map(line).collect()
}

/// A long line loses its start too, if the change would be out of sight.
fn diff_row(row: &DiffRow, columns: usize) -> String {
    let number = row
        .number
        .map_or(String::new(), |number| number.to_string());
    let (margin, room) = (format!("{number:>4} {} ", row.sign), columns - 7);
    let hidden = if row.differs_at > room - 16 {
        row.differs_at - room / 2
    } else {
        0
    };
    let rest = String::from_iter(row.code.chars().skip(hidden));
    let code = fitted(
        &if hidden > 0 {
            format!("…{rest}")
        } else {
            rest
        },
        room,
    );
    match row.sign {
        '-' => paint(AnsiColor::Red.on_default(), &(margin + &code)),
        '+' => paint(AnsiColor::Green.on_default(), &(margin + &code)),
        _ => margin + &code,
    }
}

fn fitted(code: &str, room: usize) -> String {
    let code = printable(&code.replace('\t', " "));
    let mut cuts = (0..room).rev().map(|length| shortened(&code, length));
    cuts.find(|code| width(code) <= room).unwrap_or_default()
}

fn lead(label: &Text) -> String {
    bold(&format!("{}:", local(label)))
}
