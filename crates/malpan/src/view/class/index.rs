//! The body of a class's index page. It is plain markup, so its links work without a script.

use std::path::PathBuf;

use malpan_core::{Lang, Text};
use malpan_judge::Verdict;

use super::grid::{MOST_COLUMNS, plain};
use super::{Row, cell, left_out, summary};
use crate::problems::Task;
use crate::programs::Reason;
use crate::wording::class as say;

pub struct Index<'a> {
    pub members: &'a [String],
    pub tasks: &'a [Task],
    pub rows: &'a [Row],
    pub left_out: &'a [(Reason, PathBuf)],
    /// The name of each row's page.
    pub pages: &'a [String],
}

impl Index<'_> {
    pub fn body(&self) -> String {
        format!(
            "<main class=\"class\">{}{}{}</main>",
            self.grid(),
            self.mistakes(),
            self.left_out()
        )
    }

    /// Many problems go down the side.
    fn grid(&self) -> String {
        let members = Vec::from_iter(self.members.iter().map(|name| escaped(name)));
        let tasks = Vec::from_iter(self.tasks.iter().map(|task| both(task.heading())));
        let is_turned = tasks.len() > MOST_COLUMNS;
        let (corner, down, across) = match is_turned {
            true => (say::PROBLEM, tasks, members),
            false => (say::MEMBER, members, tasks),
        };
        let row = |(row, heading): (usize, &String)| {
            let cells = (0..across.len()).map(|column| {
                let (member, task) = if is_turned {
                    (column, row)
                } else {
                    (row, column)
                };
                let entries = cell(self.rows, &self.members[member], &self.tasks[task]).into_iter();
                format!(
                    "<td>{}</td>",
                    String::from_iter(entries.map(|(row, label)| self.entry(row, label)))
                )
            });
            format!(
                "<tr><th scope=\"row\">{heading}</th>{}</tr>\n",
                String::from_iter(cells)
            )
        };
        format!(
            "<section class=\"card\"><h2>{}</h2><p class=\"hint\">{}</p><div class=\"grid\" tabindex=\"0\"><table><tr><th scope=\"col\">{}</th>{}</tr>\n{}</table></div></section>",
            both(summary::verdicts(self.rows)),
            both(say::ABOUT_PAGES),
            both(corner),
            String::from_iter(
                across
                    .iter()
                    .map(|own| format!("<th scope=\"col\">{own}</th>"))
            ),
            String::from_iter(down.iter().enumerate().map(row)),
        )
    }

    fn entry(&self, row: &Row, label: Option<String>) -> String {
        let page = self
            .rows
            .iter()
            .zip(self.pages)
            .find(|(other, _)| std::ptr::eq(*other, row));
        let kind = match row.verdict {
            Verdict::Passed => "passed",
            Verdict::NotJudged => "not-judged",
            _ => "failed",
        };
        format!(
            "<p class=\"{kind}\"><small>{}</small><a href=\"{}\" title=\"{}\">{}</a> {}<span>{}</span></p>",
            escaped(&label.unwrap_or_default()),
            escaped(page.map_or("", |(_, page)| page)),
            escaped(&row.program),
            both(row.verdict.title()),
            row.change().map_or(String::new(), |change| format!(
                "<mark>{}</mark>",
                both(change)
            )),
            both(row.cause()),
        )
    }

    fn mistakes(&self) -> String {
        let items = String::from_iter(summary::mistakes(self.rows).into_iter().map(|(mistake, rows)| {
            let whose = rows.iter().map(|row| format!("{} ({})", row.member, row.task.name()));
            // Each program has parameters of its own, and so its own rule.
            let rule = mistake.parameters().is_empty().then(|| mistake.rule());
            format!(
                "<li><b>{}×</b><div><h3>{} <code>{}</code></h3><p>{}</p><p class=\"hint\">{}</p></div></li>\n",
                rows.len(),
                both(mistake.title()),
                mistake.id(),
                both(rule.map(say::true_rule).unwrap_or_default()),
                escaped(&Vec::from_iter(whose).join(", ")),
            )
        }));
        section(say::BY_MISTAKE, "ol", &items)
    }

    fn left_out(&self) -> String {
        let items = left_out::groups(self.left_out).map(|(reason, heading, names)| {
            let open = if reason < Reason::Unmarked {
                " open"
            } else {
                ""
            };
            format!(
                "<details{open}><summary>{}</summary><pre>{}</pre></details>\n",
                both(heading),
                Vec::from_iter(names.iter().map(|name| escaped(name))).join("\n")
            )
        });
        section(say::NOT_JUDGED, "div", &String::from_iter(items))
    }
}

fn section(title: Text, tag: &str, items: &str) -> String {
    match items {
        "" => String::new(),
        _ => format!(
            "<section class=\"card\"><h2>{}</h2><{tag}>{items}</{tag}></section>",
            both(title)
        ),
    }
}

/// The style sheet hides the language that is not chosen.
fn both(text: Text) -> String {
    let [english, korean] = [Lang::En, Lang::Ko].map(|lang| escaped(text.get(lang)));
    format!("<span lang=\"en\">{english}</span><span lang=\"ko\">{korean}</span>")
}

fn escaped(text: &str) -> String {
    (plain(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;"))
    .replace('"', "&quot;")
}
