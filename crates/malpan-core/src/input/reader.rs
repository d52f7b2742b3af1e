//! Turns a stream of bytes into cases, in constant memory.

use std::marker::PhantomData;
use std::ops::Range;

use super::decode::Decoder;
use super::explain::{Study, at_line_end};
use super::format::MOST_NUMBERS;
use super::scan::{Scanner, Stop};
use super::text::Text;
use super::{Cause, Error, Input, MOST_BYTES, Place};

/// How many skipped lines are remembered. The rest are only counted.
const SKIPPED_KEPT: usize = 5;

/// How much text after a suspect input's start is enough to study its lines.
const SUSPECT_TEXT: usize = 4096;

/// Reads cases from bytes that arrive in pieces. The caller does the I/O.
///
/// ```
/// use malpan_core::{input::Reader, yut};
///
/// let mut reader = Reader::<yut::Case>::batch();
/// reader.push(b"1 1 1 1 1 2 2 2 2 2\n3 3 3");
/// assert!(reader.next_case()?.is_some());
/// assert!(reader.next_case()?.is_none());
/// reader.push(b" 3 3 4 4 4 4 4");
/// reader.finish();
/// assert!(reader.next_case()?.is_some());
/// # Ok::<(), malpan_core::input::Error>(())
/// ```
pub struct Reader<C> {
    is_batch: bool,
    decoder: Decoder,
    text: Text,
    bytes_pushed: usize,
    finished: bool,
    /// Where the next input begins in `text`: just after the last one's last number.
    start: usize,
    cases_read: u64,
    suspect: Suspect,
    skipped: Vec<Place>,
    skipped_count: u64,
    /// Lines before this offset are counted. An unfinished input is scanned more than once.
    skipped_until: usize,
    case: PhantomData<fn() -> C>,
}

/// The last input that began on a line of its own. If later ones begin in the middle of
/// lines and one of them is bad, the shift began here.
enum Suspect {
    At { number: u64, start: usize },
    Studied(Option<Error>),
}

impl<C: Input> Reader<C> {
    /// A reader of one input. End with [`only_case`](Self::only_case).
    pub fn single() -> Self {
        Self {
            is_batch: false,
            decoder: Decoder::default(),
            text: Text::default(),
            bytes_pushed: 0,
            finished: false,
            start: 0,
            cases_read: 0,
            suspect: Suspect::Studied(None),
            skipped: Vec::new(),
            skipped_count: 0,
            skipped_until: 0,
            case: PhantomData,
        }
    }

    /// A reader of inputs back to back. Take them with [`next_case`](Self::next_case).
    pub fn batch() -> Self {
        Self {
            is_batch: true,
            ..Self::single()
        }
    }

    /// Adds the next bytes of the stream. After [`finish`](Self::finish) it does nothing.
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes_pushed = self.bytes_pushed.saturating_add(bytes.len());
        if !self.finished && !self.is_oversized_single() {
            self.drop_read_text();
            self.decoder.push(bytes, false, &mut self.text.kept);
        }
    }

    /// Says that no more bytes will come.
    pub fn finish(&mut self) {
        if !std::mem::replace(&mut self.finished, true) {
            self.decoder.push(&[], true, &mut self.text.kept);
        }
    }

    /// The next case, or `None` if the bytes so far hold no more.
    ///
    /// An error does not advance the reader. Asked again after more bytes, it may explain
    /// the same input better.
    #[inline(always)]
    pub fn next_case(&mut self) -> Result<Option<C>, Error> {
        let Some((case, end)) = self.peek()? else {
            return Ok(None);
        };
        self.cases_read += 1;
        if self.begins_on_own_line() {
            self.suspect = Suspect::At {
                number: self.cases_read,
                start: self.start,
            };
        }
        self.start = end;
        Ok(Some(case))
    }

    /// Whether the bytes so far complete a case. For input that is being typed.
    pub fn has_case(&mut self) -> Result<bool, Error> {
        Ok(self.peek()?.is_some())
    }

    /// For input that is being typed: what already looks wrong in an unfinished case, such
    /// as a short row. More numbers could still make it valid.
    pub fn doubt(&self) -> Option<Error> {
        let error = Study::new(&self.text, self.start, true).error::<C>();
        let is_layout = matches!(
            error.0.cause,
            Cause::LineLength { .. } | Cause::RowCount { .. } | Cause::OtherGame(_)
        );
        is_layout.then_some(error)
    }

    /// Finishes the stream, which must hold one case and no other number.
    pub fn only_case(&mut self) -> Result<C, Error> {
        self.finish();
        let (case, end) = self.peek()?.ok_or_else(|| self.explain())?;
        let mut rest = Scanner::new(&self.text.kept, end, true);
        let next = rest.number();
        self.note_skipped(rest.skipped);
        match next {
            Err(Stop::End) => Ok(case),
            _ => Err(self.explain()),
        }
    }

    /// The first few title and comment lines that were skipped.
    pub fn skipped(&self) -> &[Place] {
        &self.skipped
    }

    /// How many title and comment lines were skipped in all.
    pub fn skipped_count(&self) -> u64 {
        self.skipped_count
    }

    /// The next case, and where it ends.
    #[inline(always)]
    fn peek(&mut self) -> Result<Option<(C, usize)>, Error> {
        let mut scanner = Scanner::new(&self.text.kept, self.start, self.finished);
        let (mut numbers, mut count) = ([0; MOST_NUMBERS], 0);
        let mut scanned = scanner.fill(&mut numbers, &mut count, C::HEAD);
        if scanned.is_ok() && C::length(&numbers[..C::HEAD]) > C::HEAD {
            let length = C::length(&numbers[..C::HEAD]);
            scanned = scanner.fill(&mut numbers, &mut count, length);
        }
        let end = match scanned {
            Err(Stop::NeedsMore | Stop::End) => self.text.kept.len(),
            Ok(()) | Err(Stop::Stray(_)) => scanner.at,
        };
        if self.is_oversized_single() || self.is_batch && end - self.start > MOST_BYTES {
            return Err(self.too_large());
        }
        if !scanner.skipped.is_empty() {
            self.note_skipped(scanner.skipped);
        }
        match (C::from_numbers(&numbers[..count]), scanned) {
            (Ok(case), _) => Ok(Some((case, end))),
            (Err(flaw), Err(Stop::NeedsMore)) if flaw.at == count => Ok(None),
            (Err(_), Err(Stop::End)) if count == 0 && self.cases_read > 0 => Ok(None),
            _ => Err(self.explain()),
        }
    }

    fn is_oversized_single(&self) -> bool {
        !self.is_batch && self.bytes_pushed > MOST_BYTES
    }

    #[inline]
    fn begins_on_own_line(&self) -> bool {
        self.start == 0 || at_line_end(&self.text.kept[self.start..])
    }

    fn note_skipped(&mut self, lines: Vec<Range<usize>>) {
        for line in lines {
            if line.start >= self.skipped_until {
                self.skipped_until = line.end;
                self.skipped_count += 1;
                if self.skipped.len() < SKIPPED_KEPT {
                    self.skipped.push(self.text.place(line));
                }
            }
        }
    }

    fn drop_read_text(&mut self) {
        if let Suspect::At { start, .. } = self.suspect
            && self.start - start > SUSPECT_TEXT
        {
            self.suspect = Suspect::Studied(self.study_suspect());
        }
        let needed = match self.suspect {
            Suspect::At { start, .. } => start,
            Suspect::Studied(_) => self.start,
        };
        let dropped = self.text.drop_before(needed);
        self.start -= dropped;
        self.skipped_until = self.skipped_until.saturating_sub(dropped);
        if let Suspect::At { start, .. } = &mut self.suspect {
            *start -= dropped;
        }
    }

    #[cold]
    fn explain(&self) -> Error {
        let mut error = Study::new(&self.text, self.start, self.finished).error::<C>();
        if self.is_batch && error.0.cause != Cause::Empty {
            error.0.input_number = Some(self.cases_read + 1);
            if !self.begins_on_own_line() {
                error.0.origin = self.study_suspect();
            }
        }
        error
    }

    #[cold]
    fn too_large(&self) -> Error {
        if !self.is_batch {
            return Error::new(Cause::TooLarge, None);
        }
        let rest = &self.text.kept[self.start..];
        let begins = self.start + usize::from(self.start > 0 && rest.starts_with('\n'));
        let mut error = Error::new(Cause::TooLarge, Some(self.text.place(begins..begins)));
        error.0.input_number = Some(self.cases_read + 1);
        error
    }

    fn study_suspect(&self) -> Option<Error> {
        match self.suspect {
            Suspect::Studied(ref error) => error.clone(),
            Suspect::At { number, start } => {
                let mut error = Study::new(&self.text, start, self.finished).odd_line(C::SHAPE)?;
                error.0.input_number = Some(number);
                Some(error)
            }
        }
    }
}
