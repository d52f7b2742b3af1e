//! The benchmark's random inputs.

use std::io::{self, Write};

use fastrand::Rng;

/// Cells to draw from. Crowded boards mostly loop; open ones play long games.
const PALETTES: [&[u8]; 2] = [b"012", b"0000001112"];

pub fn write(game: &str, count: usize, out: &mut impl Write) -> io::Result<()> {
    let mut rng = Rng::with_seed(0);
    for _ in 0..count {
        match game {
            "17825" => line(&mut rng, b"12345", 10, out)?,
            _ => board(&mut rng, out)?,
        }
    }
    out.flush()
}

fn board(rng: &mut Rng, out: &mut impl Write) -> io::Result<()> {
    let (size, pieces, palette) = (
        rng.usize(4..=12),
        rng.usize(4..=10),
        PALETTES[rng.usize(..2)],
    );
    writeln!(out, "{size} {pieces}")?;
    for _ in 0..size {
        line(rng, palette, size, out)?;
    }
    let mut cells: Vec<usize> = (0..size * size).collect();
    rng.shuffle(&mut cells);
    for cell in &cells[..pieces] {
        writeln!(
            out,
            "{} {} {}",
            cell / size + 1,
            cell % size + 1,
            rng.u8(1..=4)
        )?;
    }
    Ok(())
}

fn line(rng: &mut Rng, digits: &[u8], length: usize, out: &mut impl Write) -> io::Result<()> {
    for place in 1..=length {
        let end = if place == length { b'\n' } else { b' ' };
        out.write_all(&[digits[rng.usize(..digits.len())], end])?;
    }
    Ok(())
}
