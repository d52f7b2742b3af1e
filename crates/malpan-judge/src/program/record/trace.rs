//! What a recording copy wrote.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::value::Value;

/// How many statements are recorded one by one. That is some 200 moves.
pub const STEPS: usize = 6000;

/// How much text a trace may come to, with every change written out.
const MOST_TEXT: usize = 128 << 20;

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    variables: BTreeMap<String, Vec<Version>>,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub statement: u32,
    pub line: usize,
}

struct Version {
    /// The first step that saw it. The step before made it.
    step: usize,
    text: String,
    value: OnceCell<Rc<Value>>,
}

/// A statement that begins once in each round of a loop.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Clock {
    pub statement: u32,
    /// A statement such as `i--`, after which the round starts again and so does not count.
    pub again: Option<u32>,
}

/// What the file `malpan-watch` is to hold after the setting of the edit.
pub fn watch<'a>(clock: Clock, ticks: usize, names: impl IntoIterator<Item = &'a str>) -> String {
    spelled(STEPS, clock, ticks, names)
}

/// The same, for only the first so many statements.
pub fn brief_watch<'a>(steps: usize, names: impl IntoIterator<Item = &'a str>) -> String {
    spelled(steps.min(STEPS), Clock::default(), 0, names)
}

fn spelled<'a>(
    steps: usize,
    clock: Clock,
    ticks: usize,
    names: impl IntoIterator<Item = &'a str>,
) -> String {
    let names = String::from_iter(names.into_iter().flat_map(|name| [" ", name]));
    let (again, ticks) = clock.again.map_or((0, ticks), |again| (again, 3 * ticks));
    format!("{steps} {} {again} {ticks}{names}", clock.statement)
}

impl Trace {
    /// Reads as far as it makes sense. A program that is stopped may leave half a line.
    pub fn parse(text: &str) -> Self {
        let (mut trace, mut size) = (Self::default(), 0);
        for line in (text.split_inclusive('\n')).map_while(|line| line.strip_suffix('\n')) {
            match trace.read(line) {
                Some(added) if size < MOST_TEXT => size += added,
                _ => break,
            }
        }
        trace
    }

    /// Returns how much text the line adds.
    fn read(&mut self, line: &str) -> Option<usize> {
        if let Some(step) = line.strip_prefix('@') {
            let (statement, line) = step.split_once(' ')?;
            let (statement, line) = (statement.parse().ok()?, line.parse().ok()?);
            self.steps.push(Step { statement, line });
            return Some(0);
        }
        let mut words = line.strip_prefix('=')?.splitn(4, ' ');
        let versions = self.variables.entry(words.next()?.to_owned()).or_default();
        let last = versions.last().map_or("", |version| &version.text);
        let start = last.get(..words.next()?.parse().ok()?)?;
        let end = last.get(last.len().checked_sub(words.next()?.parse().ok()?)?..)?;
        let text = [start, words.next()?, end].concat();
        let (step, size, value) = (self.steps.len(), text.len(), OnceCell::new());
        versions.push(Version { step, text, value });
        Some(size)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.variables.keys().map(String::as_str)
    }

    /// The steps at which a round began.
    pub fn ticks(&self, clock: Clock) -> Vec<usize> {
        let mut is_repeat = false;
        let is_tick = |&step: &usize| {
            let statement = self.steps[step].statement;
            is_repeat |= Some(statement) == clock.again;
            statement == clock.statement && !std::mem::take(&mut is_repeat)
        };
        (0..self.steps.len()).filter(is_tick).collect()
    }

    /// What a variable held as a step began.
    pub fn value(&self, name: &str, step: usize) -> Rc<Value> {
        let versions = self.versions(name);
        let Some(version) =
            versions[..versions.partition_point(|version| version.step <= step)].last()
        else {
            return Rc::default();
        };
        let parse = || Rc::new(Value::parse(&version.text));
        // The many versions of a long game are each needed once, and would fill the memory.
        match version.step < STEPS {
            true => version.value.get_or_init(parse).clone(),
            false => parse(),
        }
    }

    /// The last step at which a variable was there.
    pub fn last_seen(&self, name: &str) -> usize {
        let gone = self.versions(name).last().filter(|own| own.text.is_empty());
        let end = gone.map_or(usize::MAX, |version| version.step);
        end.min(self.steps.len()).saturating_sub(1)
    }

    /// The steps during which a variable changed, as far as single statements were recorded.
    pub fn writes(&self, name: &str) -> impl DoubleEndedIterator<Item = usize> {
        let steps = self.versions(name).iter().map(|version| version.step);
        let recorded = steps.filter(|step| (1..STEPS.min(self.steps.len())).contains(step));
        recorded.map(|step| step - 1)
    }

    fn versions(&self, name: &str) -> &[Version] {
        self.variables.get(name).map_or(&[], Vec::as_slice)
    }
}
