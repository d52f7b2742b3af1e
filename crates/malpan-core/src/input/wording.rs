//! Input errors in English and Korean.

use super::error::Line;
use super::scan::is_separator;
use super::{Cause, Error, Field, Shape};
use crate::{Lang, say};

impl Error {
    /// What is wrong, as a sentence. It may quote the input: see [`Place`](super::Place).
    pub fn message(&self, lang: Lang) -> String {
        let text = self.marked();
        match self.0.cause {
            Cause::Empty => say!(
                lang,
                "The input is empty: it has no numbers.",
                "입력이 비어 있습니다. 숫자가 하나도 없습니다."
            ),
            Cause::TooLarge => say!(
                lang,
                "The input is larger than 1 MiB, the limit for one input.",
                "입력이 너무 큽니다. 입력 하나는 1 MiB를 넘을 수 없습니다."
            ),
            Cause::NotText => say!(
                lang,
                "This is not text in UTF-8, UTF-16 or CP949.",
                "UTF-8, UTF-16, CP949 중 어느 것으로도 읽을 수 없는 내용입니다."
            ),
            Cause::NotANumber => say!(
                lang,
                "A whole number belongs here, not \"{text}\".",
                "정수가 와야 할 자리에 다른 내용이 있습니다: \"{text}\""
            ),
            Cause::OutOfRange { field, .. } => out_of_range(field, text, lang),
            Cause::SharedCell { piece, other, cell } => say!(
                lang,
                "Pieces {other} and {piece} both start on {cell}, but each needs a cell of its own.",
                "{other}번 말과 {piece}번 말이 같은 칸 {cell}에 있습니다. 말은 서로 다른 칸에서 시작해야 합니다."
            ),
            Cause::EndsBefore(field) => ends_before(field, lang),
            Cause::LineLength {
                line,
                found,
                wanted,
            } => line_length(line, found, wanted, lang),
            Cause::RowCount { found, wanted } => say!(
                lang,
                "The board needs {wanted} rows, as N says, but has {found}.",
                "N에 따르면 체스판은 {wanted}행이어야 하는데 {found}행입니다."
            ),
            Cause::LeftOver => say!(
                lang,
                "The input is complete, but numbers are left over.",
                "입력 하나가 끝났는데 숫자가 더 남아 있습니다."
            ),
            Cause::OtherGame(Shape::Dice) => say!(
                lang,
                "This looks like the ten dice of 17825, not a board.",
                "체스판이 아니라 17825번의 주사위 10개처럼 보입니다."
            ),
            Cause::OtherGame(Shape::Board) => say!(
                lang,
                "This looks like a board of 17780 or 17837, not ten dice.",
                "주사위 10개가 아니라 17780번이나 17837번의 체스판처럼 보입니다."
            ),
        }
    }

    /// What to try next, where the message does not make it plain.
    pub fn advice(&self, lang: Lang) -> Option<&'static str> {
        let text = self.marked();
        let is_one_long_word = text.chars().count() > 1 && text.chars().all(char::is_numeric);
        Some(match self.0.cause {
            Cause::TooLarge | Cause::LeftOver if self.input_number().is_none() => lang.pick(
                "If these are several inputs, use `malpan solve` with --batch. If the sample's output was copied too, delete it.",
                "입력이 여러 개라면 `malpan solve`에 --batch를 붙이세요. 예제 출력까지 복사했다면 그 부분을 지우세요.",
            ),
            Cause::NotText => lang.pick(
                "Save the input as a plain text file.",
                "입력을 일반 텍스트 파일로 저장하세요.",
            ),
            Cause::NotANumber if text.starts_with(['#', '/']) || self.is_label() => lang.pick(
                "A title or comment is skipped only on a line of its own.",
                "제목이나 주석은 따로 한 줄에 있을 때만 건너뜁니다.",
            ),
            Cause::OutOfRange {
                field: Field::Colour { .. } | Field::Die { .. },
                ..
            }
            | Cause::LineLength {
                line: Line::Row(_), ..
            } if is_one_long_word => lang.pick(
                "Put a space between the numbers.",
                "숫자 사이를 한 칸씩 띄어 주세요.",
            ),
            Cause::OutOfRange {
                field: Field::Row { .. } | Field::Column { .. },
                value: 0,
            } => lang.pick(
                "Rows and columns count from 1, not from 0.",
                "행과 열은 0이 아니라 1부터 셉니다.",
            ),
            Cause::OutOfRange { field: Field::BoardSize, value: 0..=3 } => lang.pick(
                "The input must begin with N and K, with no count of tests before them.",
                "입력은 N K로 시작해야 합니다. 그 앞에 테스트 개수는 적지 않습니다.",
            ),
            Cause::OtherGame(Shape::Dice) => {
                lang.pick("Give 17825 as the game.", "게임을 17825로 지정해 보세요.")
            }
            Cause::OtherGame(Shape::Board) => lang.pick(
                "Give 17780 or 17837 as the game.",
                "게임을 17780이나 17837로 지정해 보세요.",
            ),
            _ => return None,
        })
    }

    fn marked(&self) -> &str {
        self.place().map_or("", |place| &place.marked)
    }

    /// A word that opens a line of numbers, as in `dice: 1 2 3`.
    fn is_label(&self) -> bool {
        self.marked().chars().filter(|c| c.is_alphabetic()).count() > 1
            && self
                .place()
                .is_some_and(|place| place.before.chars().all(is_separator))
    }
}

fn out_of_range(field: Field, text: &str, lang: Lang) -> String {
    match field {
        Field::BoardSize => say!(
            lang,
            "The board size N is {text}, but it must be 4 to 12.",
            "체스판의 크기 N이 {text}입니다. N은 4 이상 12 이하여야 합니다."
        ),
        Field::PieceCount => say!(
            lang,
            "The number of pieces K is {text}, but it must be 4 to 10.",
            "말의 개수 K가 {text}입니다. K는 4 이상 10 이하여야 합니다."
        ),
        Field::Colour { row, column } => say!(
            lang,
            "The colour in row {row}, column {column} is {text}, but a colour is 0 (white), 1 (red) or 2 (blue).",
            "{row}행 {column}열의 색이 {text}입니다. 색은 0(흰색), 1(빨간색), 2(파란색) 중 하나여야 합니다."
        ),
        Field::Row { piece, size } => say!(
            lang,
            "Piece {piece} is in row {text}, but the rows are 1 to {size}.",
            "{piece}번 말의 행이 {text}입니다. 행은 1 이상 {size} 이하여야 합니다."
        ),
        Field::Column { piece, size } => say!(
            lang,
            "Piece {piece} is in column {text}, but the columns are 1 to {size}.",
            "{piece}번 말의 열이 {text}입니다. 열은 1 이상 {size} 이하여야 합니다."
        ),
        Field::Direction { piece } => say!(
            lang,
            "Piece {piece} has direction {text}, but a direction is 1 (right), 2 (left), 3 (up) or 4 (down).",
            "{piece}번 말의 방향이 {text}입니다. 방향은 1(오른쪽), 2(왼쪽), 3(위), 4(아래) 중 하나여야 합니다."
        ),
        Field::Die { die } => say!(
            lang,
            "Die {die} is {text}, but a die shows 1 to 5.",
            "{die}번째 주사위의 눈이 {text}입니다. 주사위의 눈은 1 이상 5 이하여야 합니다."
        ),
    }
}

fn ends_before(field: Field, lang: Lang) -> String {
    match field {
        Field::BoardSize | Field::PieceCount => say!(
            lang,
            "The input ends before the number of pieces K.",
            "말의 개수 K가 나오기 전에 입력이 끝났습니다."
        ),
        Field::Colour { row, column } => say!(
            lang,
            "The input ends before the colour in row {row}, column {column}.",
            "{row}행 {column}열의 색이 나오기 전에 입력이 끝났습니다."
        ),
        Field::Row { piece, .. } => say!(
            lang,
            "The input ends before piece {piece}.",
            "{piece}번 말이 나오기 전에 입력이 끝났습니다."
        ),
        Field::Column { piece, .. } => say!(
            lang,
            "The input ends before the column of piece {piece}.",
            "{piece}번 말의 열이 나오기 전에 입력이 끝났습니다."
        ),
        Field::Direction { piece } => say!(
            lang,
            "The input ends before the direction of piece {piece}.",
            "{piece}번 말의 방향이 나오기 전에 입력이 끝났습니다."
        ),
        Field::Die { die } => {
            let found = die - 1;
            say!(
                lang,
                "The input ends after {found} of the 10 dice.",
                "주사위가 10개여야 하는데 {found}개만 있습니다."
            )
        }
    }
}

fn line_length(line: Line, found: usize, wanted: usize, lang: Lang) -> String {
    match line {
        Line::Sizes => say!(
            lang,
            "The first line needs 2 numbers, N and K, but has {found}.",
            "첫 줄에는 숫자가 2개(N, K) 있어야 하는데 {found}개입니다."
        ),
        Line::Row(row) => say!(
            lang,
            "Row {row} of the board needs {wanted} numbers, but has {found}.",
            "체스판의 {row}행에는 숫자가 {wanted}개 있어야 하는데 {found}개입니다."
        ),
        Line::Piece(piece) => say!(
            lang,
            "Piece {piece} needs 3 numbers (row, column, direction), but has {found}.",
            "{piece}번 말에는 숫자가 3개(행, 열, 방향) 있어야 하는데 {found}개입니다."
        ),
        Line::Dice => say!(
            lang,
            "A line of dice needs {wanted} numbers, but this one has {found}.",
            "주사위는 한 줄에 {wanted}개여야 하는데 이 줄은 {found}개입니다."
        ),
    }
}
