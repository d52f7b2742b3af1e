//! Guesses at smaller inputs, with no knowledge of their format. A validator throws most of them out.
//!
//! In `2 3 / 1 0 1 / 0 1 1`, the 2 may count the lines below it and the 3 their columns. So a line or
//! a column is cut, and the number is lowered to match.

use std::cmp::Reverse;
use std::ops::Range;

const MOST_COUNTS: usize = 12;
/// How many places are tried for a cut of each size, and how many numbers are lowered one by one.
const MOST_PLACES: usize = 12;
const MOST_NUMBERS: usize = 400;
/// A part has so many inputs, or fewer if they would take more than so many bytes.
const PART: [usize; 2] = [16, 4 << 20];

/// A line, and a word in it.
type Place = (usize, usize);

#[derive(Clone, Default, PartialEq)]
struct Cut {
    /// A word, and the number that it becomes.
    number: Option<(Place, i64)>,
    rows: Range<usize>,
    /// Among which lines, how wide those are, and which of their columns go.
    columns: Option<(Range<usize>, usize, Range<usize>)>,
    /// Whether numbers outside the grid that no longer fit it, such as coordinates, are lowered too.
    clamps: bool,
}

/// None after the last part. Each input is shorter, or has a number that is nearer to 0.
pub fn smaller(input: &str, part: usize) -> Option<Vec<String>> {
    let lines = Vec::from_iter(input.lines());
    let all = [counted(&lines), uncounted(&lines), lowered(&lines)].concat();
    let cuts = all
        .chunks((PART[1] / (input.len() + 1)).clamp(2, PART[0]))
        .nth(part)?;
    let mut inputs = Vec::from_iter(cuts.iter().map(|cut| cut.apply(&lines)));
    inputs.retain(|own| own != input && own.len() <= input.len());
    inputs.dedup();
    Some(inputs)
}

fn number(word: &str) -> Option<i64> {
    word.parse()
        .ok()
        .filter(|own: &i64| own.to_string() == word)
}

fn numbers<'a>(lines: &'a [&str], line: usize) -> impl Iterator<Item = (Place, i64)> + 'a {
    let words = lines[line].split(' ').enumerate();
    words.filter_map(move |(word, text)| Some(((line, word), number(text)?)))
}

fn words(line: &str) -> usize {
    line.split(' ').count()
}

/// A line of one word may be a row of letters.
fn width(line: &str) -> usize {
    if line.contains(' ') {
        words(line)
    } else {
        line.chars().count()
    }
}

/// Halves, then quarters and so on, each from the end first.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2)), |&size| {
        (size > 1).then_some(size / 2)
    });
    sizes.filter(|&size| size > 0).flat_map(move |size| {
        let ends = (size..=length)
            .rev()
            .step_by(size.max(length / MOST_PLACES));
        ends.chain([size]).map(move |end| end - size..end)
    })
}

/// Cuts of the lines or columns that a number may count, the largest first.
fn counted(lines: &[&str]) -> Vec<Cut> {
    let differs = |&line: &usize| words(lines[line]) != words(lines[line - 1]);
    let edges = Vec::from_iter(
        (1..lines.len())
            .filter(differs)
            .take(MOST_COUNTS)
            .chain([lines.len()]),
    );
    let is_heading =
        |&line: &usize| words(lines[line]) <= 8 && (line < 2 || edges.contains(&(line + 1)));
    let counts = (0..lines.len())
        .filter(is_heading)
        .flat_map(|line| numbers(lines, line));
    let mut cuts = Vec::new();
    for (place, count) in counts
        .filter(|own| (1..1 << 26).contains(&own.1))
        .take(MOST_COUNTS)
    {
        let (count, below) = (count as usize, place.0 + 1..lines.len());
        let mut blocks = Vec::new();
        // A tree has one edge fewer than it has nodes.
        for height in [count, count - 1].into_iter().filter(|&own| own > 0) {
            let starts = edges
                .iter()
                .flat_map(|&edge| [edge, edge.saturating_sub(height)]);
            for block in [below.start]
                .into_iter()
                .chain(starts)
                .map(|start| start..start + height)
            {
                let is_even = || !(block.start + 1..block.end).any(|line| differs(&line));
                let fits = block.start >= below.start && block.end <= below.end;
                if fits && (block == below || is_even()) && !blocks.contains(&block) {
                    blocks.push(block);
                }
            }
        }
        let is_wide = |line: usize| width(lines[line]) == count;
        let first = below.clone().find(|&line| is_wide(line));
        let grid = first.map(|first| {
            first
                ..(first..below.end)
                    .find(|&line| !is_wide(line))
                    .unwrap_or(below.end)
        });
        for piece in pieces(count) {
            let (size, number) = (piece.len(), Some((place, (count - piece.len()) as i64)));
            let narrowed =
                |rows: &Range<usize>, gone: Range<usize>| Some((rows.clone(), count, gone));
            let mut shapes = Vec::new();
            for block in &blocks {
                let end = (block.start + piece.end)
                    .min(block.end)
                    .max(block.start + size);
                let rows = end - size..end;
                if block.len() == count && is_wide(block.start) {
                    let columns = [piece.clone(), 0..size, count - size..count];
                    shapes.extend(columns.map(|gone| (rows.clone(), narrowed(block, gone))));
                    shapes.push((rows.clone(), narrowed(&below, piece.clone())));
                }
                shapes.push((rows, None));
            }
            for rows in grid.iter().flat_map(|grid| [grid, &below]) {
                shapes.push((0..0, narrowed(rows, piece.clone())));
            }
            for (rows, columns) in shapes {
                let cut = |clamps| Cut {
                    number,
                    rows: rows.clone(),
                    columns: columns.clone(),
                    clamps,
                };
                cuts.extend([false, true].map(|clamps| (100 * size / count, cut(clamps))));
            }
        }
    }
    cuts.sort_by_key(|own| Reverse(own.0));
    cuts.into_iter().map(|own| own.1).collect()
}

/// For an input that just ends, and for words of any length.
fn uncounted(lines: &[&str]) -> Vec<Cut> {
    let rows = pieces(lines.len()).map(|rows| Cut {
        rows,
        ..Cut::default()
    });
    let columns = lines.iter().enumerate().take(3).flat_map(|(line, text)| {
        let cut = move |gone| Some((line..line + 1, width(text), gone));
        pieces(width(text)).map(move |gone| Cut {
            columns: cut(gone),
            ..Cut::default()
        })
    });
    rows.chain(columns).collect()
}

fn lowered(lines: &[&str]) -> Vec<Cut> {
    let all = (0..lines.len())
        .flat_map(|line| numbers(lines, line))
        .take(MOST_NUMBERS);
    let values = |(place, old): (Place, i64)| {
        let less = if old.unsigned_abs() <= 20 {
            old - old.signum()
        } else {
            old / 10
        };
        let mut values = vec![0, 1, old / 2, less];
        values.retain(|new| new.unsigned_abs() < old.unsigned_abs());
        values.dedup();
        values.into_iter().map(move |new| Cut {
            number: Some((place, new)),
            ..Cut::default()
        })
    };
    all.flat_map(values).collect()
}

impl Cut {
    fn apply(&self, lines: &[&str]) -> String {
        let old = self
            .number
            .and_then(|((line, word), _)| number(lines[line].split(' ').nth(word)?));
        let mut text = String::new();
        for (line, &own) in lines
            .iter()
            .enumerate()
            .filter(|own| !self.rows.contains(&own.0))
        {
            let grid = self
                .columns
                .as_ref()
                .filter(|it| it.0.contains(&line) && it.1 == width(own));
            let renumbered = |(word, text): (usize, &str)| match (self.number, number(text)) {
                (Some((place, new)), _) if place == (line, word) => new.to_string(),
                (Some((place, new)), Some(own))
                    if self.clamps && line > place.0 && own > new && Some(own) <= old =>
                {
                    new.to_string()
                }
                _ => text.to_owned(),
            };
            text += &match grid {
                Some((.., gone)) if own.contains(' ') => {
                    without(own.split(' '), gone).collect::<Vec<_>>().join(" ")
                }
                Some((.., gone)) => without(own.chars(), gone).collect(),
                None if self.clamps || self.number.is_some_and(|it| it.0.0 == line) => {
                    Vec::from_iter(own.split(' ').enumerate().map(renumbered)).join(" ")
                }
                None => own.to_owned(),
            };
            text.push('\n');
        }
        text
    }
}

fn without<T>(items: impl Iterator<Item = T>, gone: &Range<usize>) -> impl Iterator<Item = T> {
    items
        .enumerate()
        .filter(move |own| !gone.contains(&own.0))
        .map(|own| own.1)
}

#[test]
fn counts_are_lowered_with_what_they_count() {
    for (input, wanted) in [
        ("4/5 6 7 8", "2/5 6"),
        ("2 3/1 0 1/0 1 1", "1 3/0 1 1"),
        ("2 3/#.#/.##", "2 2/#./.#"),
        ("3 1/1 2 3/4 5 6/7 8 9/3 3", "2 1/1 2/4 5/2 2"),
        ("3/1 2/2 3", "2/1 2"),
        ("abcd", "ab"),
        ("-40 7", "-20 7"),
        ("", ""),
    ] {
        let [input, wanted] = [input, wanted].map(|own| own.replace('/', "\n") + "\n");
        let all = Vec::from_iter((0..).map_while(|part| smaller(&input, part)).flatten());
        assert_eq!(all.contains(&wanted), input != wanted, "{input}");
    }
}
