//! What a copy that follows totals wrote.

use std::collections::{BTreeSet, HashMap};

use super::sites::{MOST_ADDITIONS, Sites};

/// How many bits of a total name its entry.
const BITS: u32 = 20;

/// No single score is above this, and totals soon are.
const HIGHEST_SCORE: i64 = 40;

/// What an addition does in the copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It never sees a total.
    Plain,
    /// It adds to the total on that side.
    ToLeft,
    ToRight,
    /// It adds to a total if one side is one already.
    Passing,
    /// Its sides are written down.
    Unknown,
}

/// One number that was added to a total.
#[derive(Clone, Copy)]
pub struct Entry {
    pub addition: usize,
    /// Whether it is of the total of the calls under way, which the program itself never sees.
    pub is_under_way: bool,
    /// The entry that it was added to. 0 is the empty total.
    pub total: usize,
    /// It may be a total itself.
    added: i64,
    pub moment: u64,
}

#[derive(Default)]
pub struct Table {
    /// Entry 1 comes first.
    pub entries: Vec<Entry>,
    /// How often a total was begun, rounded down to a power of two.
    pub beginnings: u64,
}

/// The lines that begin with this sign. A program that is stopped may leave half a line.
fn rows<const N: usize>(trace: &str, sign: char) -> impl Iterator<Item = [i64; N]> {
    let lines = (trace.split_inclusive('\n'))
        .filter_map(move |own| own.strip_prefix(sign)?.strip_suffix('\n'));
    lines.map_while(|line| {
        let mut words = line.split_ascii_whitespace();
        let mut row = [0; N];
        for number in &mut row {
            *number = words.next()?.parse().ok()?;
        }
        Some(row)
    })
}

/// Tells from the sides of each addition whether it adds scores to a total. Additions to the same
/// variable are looked at together, since some are seldom reached.
pub fn roles(trace: &str, sites: &Sites<'_>, is_score: impl Fn(i64) -> bool) -> Vec<Role> {
    let mut seen = vec![Vec::new(); sites.additions.len()];
    for [addition, left, right] in rows(trace, '?') {
        (seen.get_mut(addition as usize).into_iter()).for_each(|own| own.push([left, right]));
    }
    let name = |addition: usize, side| sites.side(addition, side).map(|own| (side, own));
    let mut pooled = HashMap::<_, [BTreeSet<i64>; 2]>::new();
    for (addition, side) in (0..seen.len()).flat_map(|own| [(own, 0), (own, 1)]) {
        let [totals, scores] = pooled
            .entry(name(addition, side).ok_or((addition, side)))
            .or_default();
        totals.extend(seen[addition].iter().map(|own| own[side]));
        scores.extend(
            seen[addition]
                .iter()
                .map(|own| own[1 - side])
                .filter(|_| !sites.is_compared(addition)),
        );
    }
    let adds_to = |addition, side| {
        let [totals, scores] = &pooled[&name(addition, side).ok_or((addition, side))];
        let usual = scores.range(6..).filter(|&&own| is_score(own)).count();
        totals.range(..1000).last() > Some(&HIGHEST_SCORE)
            && usual >= 3
            && 3 * usual >= 2 * scores.range(6..).count()
            && scores.last() >= Some(&20)
    };
    let role = |(addition, sides): (usize, &Vec<[i64; 2]>)| {
        let is_small = sides.len() >= 50 && sides.iter().flatten().all(|&own| own <= HIGHEST_SCORE);
        match (adds_to(addition, 0), adds_to(addition, 1)) {
            _ if sites.is_compared(addition) && !is_small => Role::Passing,
            (true, _) => Role::ToLeft,
            (_, true) => Role::ToRight,
            _ if is_small => Role::Plain,
            _ => Role::Passing,
        }
    };
    seen.iter().enumerate().map(role).collect()
}

impl Table {
    pub fn parse(trace: &str) -> Self {
        let entry = |(index, [addition, total, added, moment]): (usize, [i64; 4])| {
            let [addition, total] = [addition, total].map(|own| own as usize);
            let moment = moment as u64;
            let is_sound = total <= index && Self::entry_in(added).is_none_or(|own| own <= index);
            is_sound.then_some(Entry {
                addition: addition % MOST_ADDITIONS,
                is_under_way: addition >= MOST_ADDITIONS,
                total,
                added,
                moment,
            })
        };
        Self {
            entries: rows(trace, '+').enumerate().map_while(entry).collect(),
            beginnings: rows(trace, '!').last().map_or(0, |[count]| count as u64),
        }
    }

    /// The value of a number that the copy has printed, and its entry.
    pub fn printed(&self, number: i64) -> Option<(i32, usize)> {
        let entry = Self::entry_in(number).filter(|&own| own <= self.entries.len())?;
        Some(((number >> BITS) as i32, entry))
    }

    pub fn has_zeros(&self) -> bool {
        self.entries.iter().any(|entry| entry.added == 0)
    }

    fn entry_in(number: i64) -> Option<usize> {
        (number >= 1 << BITS).then_some((number % (1 << BITS)) as usize)
    }

    /// What an entry adds, as one number.
    pub fn points(entry: &Entry) -> i32 {
        Self::entry_in(entry.added).map_or(entry.added, |_| entry.added >> BITS) as i32
    }

    /// The entries that make up a total, the first first.
    pub fn history(&self, total: usize) -> Vec<Entry> {
        let entry = |number: usize| self.entries.get(number.checked_sub(1)?).copied();
        let earlier = std::iter::successors(entry(total), |last| entry(last.total));
        let mut history = Vec::from_iter(earlier.take(100));
        history.reverse();
        history
    }

    /// The numbers of a total, with a list of its own for each total that was added to it.
    pub fn lanes(&self, total: usize) -> Vec<Vec<i32>> {
        let mut lanes = vec![Vec::new()];
        for entry in self.history(total) {
            match Self::entry_in(entry.added) {
                Some(other) => lanes.push(self.history(other).iter().map(Self::points).collect()),
                None => lanes[0].push(Self::points(&entry)),
            }
        }
        lanes
    }
}
