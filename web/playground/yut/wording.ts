import { text } from "../../common/language";

export const words = {
  die: (die: number, steps: number) => text(`Die ${die}: ${steps}`, `${die}번째 주사위: ${steps}`),
  diceHint: text(
    "Press a die to change it, or type 1 to 5.",
    "주사위를 누르거나 1~5를 입력해 눈을 바꾸세요.",
  ),
  piece: (piece: number) => text(`Piece ${piece}`, `${piece}번 말`),
  takeBack: text("Take back", "무르기"),
  restart: text("Start again", "처음부터"),
  better: text("Better", "더 좋은 수"),
  noDiceLeft: text("All the dice are used.", "주사위를 모두 썼습니다."),
  whichPiece: (die: number, steps: number) =>
    text(
      `Die ${die} shows ${steps}. Which piece moves?`,
      `${die}번째 주사위의 눈은 ${steps}입니다. 어느 말을 옮길까요?`,
    ),
  challenge: (best: number) =>
    text(
      `Can you reach the best score, ${best}? The keys 1 to 4 choose a piece too.`,
      `최고 점수 ${best}점에 도전해 보세요. 1~4 키로도 말을 고를 수 있습니다.`,
    ),
  lostNothing: text("That move cost you no points.", "이번 수로 놓친 점수는 없습니다."),
  lost: (points: number) =>
    text(
      `That move cost you ${points} ${points === 1 ? "point" : "points"}.`,
      `이번 수로 ${points}점을 놓쳤습니다.`,
    ),
  canReachBest: (best: number) =>
    text(`You can still reach the best score, ${best}.`, `아직 최고 점수 ${best}점을 낼 수 있습니다.`),
  canReach: (score: number, best: number) =>
    text(
      `You can still reach ${score} of the best ${best}.`,
      `최고 ${best}점 중 ${score}점까지 낼 수 있습니다.`,
    ),
  scored: (score: number, best: number) =>
    text(`You scored ${score} of the best ${best}.`, `최고 ${best}점 중 ${score}점을 냈습니다.`),
};
