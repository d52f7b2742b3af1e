// Stacks never split, so a cell needs only its bottom piece, top piece and size.
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|w| w.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, k) = (next(), next());
    let mut color = [[2; 14]; 14];
    for r in 1..=n {
        for c in 1..=n {
            color[r][c] = next();
        }
    }
    let mut cells = [[None; 14]; 14];
    let (mut place, mut dir) = (Vec::new(), Vec::new());
    for i in 0..k {
        let (r, c) = (next(), next());
        cells[r][c] = Some((i, i, 1));
        place.push((r, c));
        dir.push(next() - 1);
    }

    for turn in 1..=1000 {
        for i in 0..k {
            let (r, c) = place[i];
            let (mut bottom, mut top, mut size) = match cells[r][c] {
                Some(stack) if stack.0 == i => stack,
                _ => continue,
            };
            let around = [(r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)];
            if color[around[dir[i]].0][around[dir[i]].1] == 2 {
                dir[i] ^= 1;
            }
            let (nr, nc) = around[dir[i]];
            match color[nr][nc] {
                2 => continue,
                1 => std::mem::swap(&mut bottom, &mut top),
                _ => {}
            }
            if let Some((host, _, below)) = cells[nr][nc] {
                bottom = host;
                size += below;
            }
            if size >= 4 {
                println!("{}", turn);
                return;
            }
            cells[r][c] = None;
            cells[nr][nc] = Some((bottom, top, size));
            place[bottom] = (nr, nc);
        }
    }
    println!("-1");
}
