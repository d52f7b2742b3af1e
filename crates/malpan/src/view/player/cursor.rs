//! Where the player is in a replay, and how keys move it.

use std::time::Duration;

use crossterm::event::KeyCode;
use malpan_core::replay::{Frame, Replay, Run};

/// Milliseconds a frame, from slow to fast.
const PACES: [u64; 5] = [2000, 1000, 500, 200, 50];

pub struct Cursor<'a> {
    pub replay: &'a Replay,
    pub at: usize,
    pub shows_mistaken: bool,
    pub is_playing: bool,
    /// The digits of a turn to jump to, while they are being typed.
    pub typed_turn: Option<String>,
    speed: usize,
}

impl<'a> Cursor<'a> {
    /// Opens where the games part, if there are two.
    pub fn new(replay: &'a Replay) -> Self {
        let mistaken = replay.mistaken.as_ref();
        Self {
            replay,
            at: mistaken.and_then(|mistaken| mistaken.parts_at).unwrap_or(0),
            shows_mistaken: mistaken.is_some_and(|mistaken| mistaken.shows_in_mistaken),
            is_playing: false,
            typed_turn: None,
            speed: 1,
        }
    }

    /// The true game, then the mistaken one if there is one.
    pub fn runs(&self) -> Vec<&'a Run> {
        [&self.replay.run]
            .into_iter()
            .chain(self.replay.mistaken.iter().map(|mistaken| &mistaken.run))
            .collect()
    }

    /// The frames of the longer game.
    pub fn timeline(&self) -> &'a [Frame] {
        self.runs()
            .into_iter()
            .map(|run| &run.frames[..])
            .max_by_key(|frames| frames.len())
            .unwrap_or_default()
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(PACES[self.speed])
    }

    pub fn advance(&mut self) {
        self.go_to(self.at + 1);
        self.is_playing = self.at + 1 < self.timeline().len();
    }

    pub fn press(&mut self, key: KeyCode) {
        let turn = self.timeline()[self.at].turn;
        match (key, self.typed_turn.take()) {
            (KeyCode::Char(digit @ '0'..='9'), typed) => {
                self.typed_turn = Some(
                    typed
                        .unwrap_or_default()
                        .chars()
                        .chain([digit])
                        .take(6)
                        .collect(),
                );
            }
            (KeyCode::Backspace, Some(mut typed)) => {
                typed.pop();
                self.typed_turn = Some(typed);
            }
            (KeyCode::Enter, Some(typed)) => {
                self.go_to(typed.parse().map_or(self.at, |turn| self.start_of(turn)))
            }
            (KeyCode::Char('g' | 'ㅎ'), _) => self.typed_turn = Some(String::new()),
            (KeyCode::Right | KeyCode::Char('l'), _) => self.go_to(self.at + 1),
            (KeyCode::Left | KeyCode::Char('h'), _) => self.go_to(self.at.saturating_sub(1)),
            (KeyCode::Down | KeyCode::PageDown | KeyCode::Char('j'), _) => {
                self.go_to(self.start_of(turn + 1))
            }
            (KeyCode::Up | KeyCode::PageUp | KeyCode::Char('k'), _) => {
                self.go_to(self.start_of(self.timeline()[self.at.saturating_sub(1)].turn));
            }
            (KeyCode::Home, _) => self.go_to(0),
            (KeyCode::End, _) => self.go_to(usize::MAX),
            (KeyCode::Char(' '), _) => {
                if self.at + 1 == self.timeline().len() {
                    self.at = 0;
                }
                self.is_playing = !self.is_playing;
            }
            (KeyCode::Char('+' | '='), _) => self.speed = (self.speed + 1).min(PACES.len() - 1),
            (KeyCode::Char('-'), _) => self.speed = self.speed.saturating_sub(1),
            (KeyCode::Tab, _) => {
                self.shows_mistaken = self.replay.mistaken.is_some() && !self.shows_mistaken
            }
            (KeyCode::Char('d' | 'ㅇ'), _) if self.replay.mistaken.is_some() => {
                *self = Self::new(self.replay)
            }
            _ => {}
        }
    }

    fn start_of(&self, turn: u32) -> usize {
        self.timeline().partition_point(|frame| frame.turn < turn)
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.timeline().len() - 1);
        self.is_playing = false;
    }
}
