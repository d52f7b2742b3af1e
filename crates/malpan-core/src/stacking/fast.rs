//! The batch kernel: many games at once, one in each byte lane of a vector.
//!
//! One game is a chain of dependent steps and unpredictable branches, and cannot keep a
//! processor busy. So 32 or 64 games play in step: piece 1 goes in all of them, then
//! piece 2, and so on. Each fact about a piece is an array with one byte for each game,
//! each rule is arithmetic on masks, and the compiler turns every `for lane` loop into a
//! few vector instructions. When a game is over, the next takes its lane.
//!
//! There are no stacks here. A piece knows its cell and how many pieces ride on it. The
//! group that moves is whatever shares the mover's cell with no more riders than the
//! mover, and its size is known beforehand, so one pass over the pieces makes the move.

use std::array::from_fn;
use std::hint::black_box;

use super::board::{
    CELLS, Colour, Direction, ENDING_HEIGHT, LAST_TURN, MOST_PIECES, NO_END, ROW_STRIDE,
};
use super::case::Case;
use super::rules::Variant;

/// From so many cases on, 64 lanes are faster than 32: one half computes while the other waits for
/// memory. With fewer, too many idle while the longest games end.
const MANY: usize = 2048;

/// With fewer cases than this, too many lanes idle and the rules engine is faster.
pub(super) const WORTH_IT: usize = 4;

/// Lanes are checked for ends and loops once a round. It lets a byte count to the last turn.
const TURNS_A_ROUND: u8 = 4;
const LAST_ROUND: u8 = (LAST_TURN / TURNS_A_ROUND as u32) as u8;
const _: () = assert!(LAST_ROUND as u32 * TURNS_A_ROUND as u32 == LAST_TURN);

// A cell's surroundings are one byte: a bit a direction in the low half for "blocked",
// and in the high half for "red". A heading has its direction's bit set in both halves.
const BLOCKED: u8 = 0x0F;
const RED: u8 = 0xF0;
const HORIZONTAL: u8 = heading(Direction::Right) | heading(Direction::Left);

#[inline(always)]
const fn heading(direction: Direction) -> u8 {
    0x11 << (direction as u8 - 1)
}

/// One byte for each game.
type Bytes<const LANES: usize> = [u8; LANES];

/// One piece, in every game.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Piece<const LANES: usize> {
    cell: Bytes<LANES>,
    riders: Bytes<LANES>,
    heading: Bytes<LANES>,
}

struct Games<const LANES: usize> {
    surroundings: [[u8; 256]; LANES],
    pieces: [Piece<LANES>; MOST_PIECES],
    /// The pieces as they were after the last round that was a power of two.
    saved: [Piece<LANES>; MOST_PIECES],
    rounds: Bytes<LANES>,
}

/// All ones or all zeros: a condition that needs no branch.
#[inline(always)]
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

#[inline(always)]
fn select(mask: u8, yes: u8, no: u8) -> u8 {
    mask & yes | !mask & no
}

pub(super) fn solve_all(variant: Variant, cases: &[Case]) -> Vec<i32> {
    solve_within(variant, cases, LAST_ROUND)
}

/// A game that is not over after so many turns may be taken as endless.
pub(super) fn solve_short(variant: Variant, cases: &[Case], turns: u8) -> Vec<i32> {
    solve_within(variant, cases, turns.div_ceil(TURNS_A_ROUND))
}

fn solve_within(variant: Variant, cases: &[Case], rounds: u8) -> Vec<i32> {
    crate::vectors::widest(
        #[inline(always)]
        || match cases.len() {
            MANY.. => portable::<64>(variant, cases, rounds),
            _ => portable::<32>(variant, cases, rounds),
        },
    )
}

/// Inlined whole, with all that it calls, so that it is compiled for its caller's vectors.
#[inline(always)]
fn portable<const LANES: usize>(variant: Variant, cases: &[Case], rounds: u8) -> Vec<i32> {
    // Games with equally many pieces play together, so few moves are spent on absent ones.
    let mut by_count: [Vec<usize>; MOST_PIECES + 1] = Default::default();
    for (index, case) in cases.iter().enumerate() {
        by_count[case.pieces().len()].push(index);
    }
    let mut waiting = by_count.into_iter().rev().flatten();

    let mut answers = vec![NO_END; cases.len()];
    let mut games = Games::<LANES>::new();
    let mut playing: [Option<usize>; LANES] = [None; LANES];
    let mut piece_counts: Bytes<LANES> = [0; LANES];
    let mut over: Bytes<LANES> = [mask(true); LANES];
    let mut ended_on: Bytes<LANES> = [0; LANES];
    loop {
        for lane in (0..LANES).filter(|&lane| over[lane] != 0) {
            if let Some(index) = playing[lane].filter(|_| ended_on[lane] != 0) {
                let earlier_turns = i32::from(games.rounds[lane] - 1) * i32::from(TURNS_A_ROUND);
                answers[index] = earlier_turns + i32::from(ended_on[lane]);
            }
            playing[lane] = waiting.next();
            piece_counts[lane] = match playing[lane] {
                Some(index) => games.start(lane, &cases[index]),
                None => 0,
            };
        }
        let count = piece_counts.iter().fold(0, |most, &count| most.max(count));
        if count == 0 {
            return answers;
        }
        ended_on = games.play_round(variant, count.into());
        let hopeless = games.close_round(count.into(), rounds);
        over = from_fn(|lane| (ended_on[lane] | hopeless[lane]) & mask(piece_counts[lane] != 0));
    }
}

impl<const LANES: usize> Games<LANES> {
    fn new() -> Self {
        let piece = Piece {
            cell: [0; LANES],
            riders: [0; LANES],
            heading: [0; LANES],
        };
        Self {
            surroundings: [[0; 256]; LANES],
            pieces: [piece; MOST_PIECES],
            saved: [piece; MOST_PIECES],
            rounds: [0; LANES],
        }
    }

    /// Sets up `case` in a lane, and returns how many pieces it has.
    #[inline(always)]
    fn start(&mut self, lane: usize, case: &Case) -> u8 {
        let codes = case.colour_codes();
        let seen = |code: u8, direction: Direction| {
            let blocked = mask(code == Colour::Blue as u8) & BLOCKED;
            let red = mask(code == Colour::Red as u8) & RED;
            (blocked | red) & heading(direction)
        };
        for cell in ROW_STRIDE..CELLS - ROW_STRIDE {
            self.surroundings[lane][cell] = seen(codes[cell + 1], Direction::Right)
                | seen(codes[cell - 1], Direction::Left)
                | seen(codes[cell - ROW_STRIDE], Direction::Up)
                | seen(codes[cell + ROW_STRIDE], Direction::Down);
        }
        for number in 0..MOST_PIECES {
            // An absent piece stands alone beyond the board, and faces nowhere.
            let (cell, facing) = match case.pieces().get(number) {
                Some(piece) => (piece.cell.index(), heading(piece.direction)),
                None => (CELLS + number, 0),
            };
            for piece in [&mut self.pieces[number], &mut self.saved[number]] {
                piece.cell[lane] = cell as u8;
                piece.riders[lane] = 0;
                piece.heading[lane] = facing;
            }
        }
        self.rounds[lane] = 0;
        case.pieces().len() as u8
    }

    /// Returns the turn of the round (from 1) on which each game ended, or 0.
    #[inline(always)]
    fn play_round(&mut self, variant: Variant, count: usize) -> Bytes<LANES> {
        let mut most_riders: Bytes<LANES> = [0; LANES];
        let mut ended_on: Bytes<LANES> = [0; LANES];
        for turn in 1..=TURNS_A_ROUND {
            for mover in 0..count {
                self.go(variant, mover, count, &mut most_riders);
            }
            for lane in 0..LANES {
                let ended = mask(most_riders[lane] >= ENDING_HEIGHT as u8 - 1);
                ended_on[lane] |= ended & mask(ended_on[lane] == 0) & turn;
            }
        }
        ended_on
    }

    #[inline(always)]
    fn go(&mut self, variant: Variant, mover: usize, count: usize, most_riders: &mut Bytes<LANES>) {
        let pieces = &mut self.pieces[..count];
        let Piece {
            cell: from,
            riders: carried,
            heading: mut facing,
        } = pieces[mover];
        // The only step that is not a vector instruction. It is faster through memory than
        // a byte at a time in and out of vectors, which `black_box` prevents.
        let cells = black_box(&pieces[mover].cell);
        let mut around: Bytes<LANES> = [0; LANES];
        for lane in 0..LANES {
            around[lane] = self.surroundings[lane][usize::from(cells[lane])];
        }

        let mut goes: Bytes<LANES> = from_fn(|lane| mask(facing[lane] != 0));
        if variant == Variant::NewGame {
            for other in &*pieces {
                for lane in 0..LANES {
                    let below = mask(other.riders[lane] as i8 > carried[lane] as i8);
                    goes[lane] &= !(mask(other.cell[lane] == from[lane]) & below);
                }
            }
        }

        let [mut step, mut size, mut flips] = [[0; LANES]; 3];
        for lane in 0..LANES {
            let sees = |what: u8, facing: u8| mask(around[lane] & facing & what != 0);
            let axis = select(
                mask(facing[lane] & HORIZONTAL != 0),
                HORIZONTAL,
                !HORIZONTAL,
            );
            facing[lane] ^= goes[lane] & sees(BLOCKED, facing[lane]) & axis;

            let moves = goes[lane] & !sees(BLOCKED, facing[lane]);
            for direction in Direction::ALL {
                step[lane] |= moves & mask(facing[lane] == heading(direction)) & direction.offset();
            }
            size[lane] = moves & carried[lane].wrapping_add(1);
            flips[lane] = moves & sees(RED, facing[lane]);
        }
        pieces[mover].heading = facing;

        for piece in pieces {
            for lane in 0..LANES {
                let (cell, riders) = (piece.cell[lane], piece.riders[lane]);
                let at_start = mask(cell == from[lane]);
                let at_goal = mask(cell == from[lane].wrapping_add(step[lane]));
                let in_group = at_start & mask(size[lane] as i8 > riders as i8);
                let left_behind = at_start & !in_group;

                let upside_down = carried[lane].wrapping_sub(riders);
                let riders = select(in_group & flips[lane], upside_down, riders)
                    .wrapping_sub(left_behind & size[lane])
                    .wrapping_add(at_goal & size[lane]);
                piece.cell[lane] = cell.wrapping_add(in_group & step[lane]);
                piece.riders[lane] = riders;
                most_riders[lane] = most_riders[lane].max(riders);
            }
        }
    }

    /// Marks the games that repeat a state (Brent's method) or have run out of turns.
    #[inline(always)]
    fn close_round(&mut self, count: usize, last: u8) -> Bytes<LANES> {
        self.rounds = self.rounds.map(|rounds| rounds.wrapping_add(1));
        let save: Bytes<LANES> = self
            .rounds
            .map(|rounds| mask(rounds & rounds.wrapping_sub(1) == 0));
        let mut changed: Bytes<LANES> = [0; LANES];
        for (now, saved) in self.pieces[..count].iter().zip(&mut self.saved) {
            for (now, saved) in [
                (&now.cell, &mut saved.cell),
                (&now.riders, &mut saved.riders),
                (&now.heading, &mut saved.heading),
            ] {
                for lane in 0..LANES {
                    changed[lane] |= now[lane] ^ saved[lane];
                    saved[lane] = select(save[lane], now[lane], saved[lane]);
                }
            }
        }
        from_fn(|lane| mask(changed[lane] == 0) | mask(self.rounds[lane] == last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    /// The other tests reach only the build of the kernel that this processor prefers.
    #[test]
    fn the_portable_build_agrees_with_the_engine() {
        let board = "5 6  0 1 0 2 0  1 0 0 1 0  0 0 1 0 0  2 1 0 0 1  0 0 1 0 0";
        let case = |facing: usize| {
            let cells = ["1 1", "2 3", "3 3", "4 1", "5 2", "3 5"]
                .iter()
                .enumerate();
            let pieces = cells.map(|(i, cell)| format!(" {cell} {}", (facing >> (2 * i)) % 4 + 1));
            format!("{board}{}", pieces.collect::<String>())
                .parse()
                .unwrap()
        };
        let cases: Vec<Case> = (0..4096).map(case).collect();
        for variant in [Variant::NewGame, Variant::NewGame2] {
            let expected: Vec<_> = cases.iter().map(|case| variant.solve(case)).collect();
            assert!(expected.contains(&NO_END) && expected.iter().any(|&answer| answer > 20));
            assert_eq!(portable::<32>(variant, &cases, LAST_ROUND), expected);
            assert_eq!(portable::<64>(variant, &cases, LAST_ROUND), expected);
            assert_eq!(solve_all(variant, &cases), expected);
            let short = expected
                .iter()
                .map(|&own| if own > 20 { NO_END } else { own });
            assert_eq!(solve_short(variant, &cases, 20), Vec::from_iter(short));
        }
    }
}
