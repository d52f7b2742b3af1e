//! The part of a report that names the mistakes.

use malpan_core::diagnosis::Diagnosis;
use malpan_core::mistakes::Mistake;
use malpan_core::{Lang, Puzzle, say};

use super::layout::Block;
use super::report::item;
use crate::view::mistakes::grouped;
use crate::view::parting;
use crate::view::text::PAGE_WIDTH;

pub fn blocks<P: Puzzle>(
    puzzle: P,
    diagnosis: &Diagnosis,
    case: &P::Case,
    lang: Lang,
) -> Vec<Block> {
    let mistakes = diagnosis.model.mistakes();
    let mut blocks = Vec::new();
    for (index, &mistake) in mistakes.iter().enumerate() {
        let label = match index {
            0 => lang.pick(
                "Your program behaves as if it had this mistake",
                "프로그램이 다음 실수를 한 것처럼 동작합니다",
            ),
            _ => lang.pick("It has a rarer one too", "더 드문 실수도 하나 있습니다"),
        };
        blocks.extend([
            item(label, mistake.to_string()),
            Block::Mistake(mistake, lang),
        ]);
    }
    if let [only] = *mistakes
        && only.has_been_accepted()
    {
        blocks.push(Block::Text(rarity(only, lang)));
    }
    if !diagnosis.alternatives.is_empty() {
        let others = diagnosis.alternatives.iter().take(3);
        let others = Vec::from_iter(others.map(ToString::to_string)).join(", ");
        let label = lang.pick("Fits as well", "다른 가능성");
        blocks.push(item(label, others));
    }
    let replay = puzzle.replay(case, Some(&diagnosis.model));
    blocks.extend([
        Block::Gap,
        Block::Picture(parting::picture(&replay, PAGE_WIDTH, lang)),
    ]);
    blocks
}

fn rarity(mistake: Mistake, lang: Lang) -> String {
    let frequency = mistake.frequency();
    let (wrong, all) = (grouped(frequency.wrong), grouped(frequency.out_of));
    if frequency.is_exact {
        say!(
            lang,
            "It shows on only {wrong} of the {all} inputs: so rarely that online judges have accepted programs with it.",
            "입력 {all}개 중 {wrong}개에서만 드러나는 드문 실수라, 이 실수가 있는 코드가 온라인 채점을 통과한 사례도 있습니다."
        )
    } else {
        say!(
            lang,
            "It shows so rarely that online judges have accepted programs with it.",
            "아주 드물게 드러나는 실수라, 이 실수가 있는 코드가 온라인 채점을 통과한 사례도 있습니다."
        )
    }
}
