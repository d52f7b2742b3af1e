//! A game in which all the stacks move at the same moment, as the pieces of many other problems do.

use super::board::{ENDING_HEIGHT, LAST_TURN, NO_END};
use super::case::Case;
use super::position::Position;

/// What such a program prints. Stacks that meet may land in the order of their cells or of their
/// numbers, and it may look for exactly four pieces.
pub fn answers_if_all_move_at_once(case: &Case) -> [i32; 4] {
    [[false, false], [false, true], [true, false], [true, true]].map(|[goes_by_cell, is_exact]| {
        let mut position = Position::new(case);
        let ends = |_: &u32| {
            play_turn(&mut position, goes_by_cell);
            let mut heights = position
                .pieces
                .iter()
                .map(|own| position.stack(own.cell).height());
            heights.any(|own| own == ENDING_HEIGHT || own > ENDING_HEIGHT && !is_exact)
        };
        (1..=LAST_TURN)
            .find(ends)
            .map_or(NO_END, |turn| turn as i32)
    })
}

fn play_turn(position: &mut Position<'_>, goes_by_cell: bool) {
    let is_at_bottom =
        |&piece: &u8| position.stack(position.piece(piece).cell).pieces()[0] == piece;
    let mut movers = Vec::from_iter((1..=position.pieces.len() as u8).filter(is_at_bottom));
    movers.sort_by_key(|&piece| goes_by_cell.then(|| position.piece(piece).cell.index()));
    let lift = |piece| {
        if position.obstacle_ahead(piece).is_some() {
            position.reverse_direction(piece);
        }
        let (from, ahead) = (position.piece(piece).cell, position.cell_ahead(piece));
        match (position.obstacle_ahead(piece), position.lift(piece)) {
            (Some(_), group) => (from, group),
            (None, group) if position.is_red(ahead) => (ahead, group.upside_down()),
            (None, group) => (ahead, group),
        }
    };
    for (cell, group) in Vec::from_iter(movers.into_iter().map(lift)) {
        position.put_on_top(cell, group);
    }
}
