import { text } from "../../common/language";

export const words = {
  board: text("Board", "체스판"),
  size: text("Size N", "크기 N"),
  count: text("Pieces K", "말 개수 K"),
  tools: text("What to change", "바꿀 대상"),
  pieces: text("pieces", "말"),
  white: text("white", "흰색"),
  red: text("red", "빨간색"),
  blue: text("blue", "파란색"),
  piece: (number: number) => text(`piece ${number}`, `말 ${number}`),
  right: text("right", "오른쪽"),
  down: text("down", "아래쪽"),
  left: text("left", "왼쪽"),
  up: text("up", "위쪽"),
  paintHint: text(
    "Press a cell to paint it, or drag across many.",
    "칸을 누르거나, 여러 칸 위로 끌어서 칠하세요.",
  ),
  pieceHint: text("Press a piece to pick it.", "말을 눌러서 고르세요."),
  pickedHint: text(
    "Drag it or press a cell to move it. Press it again to turn it.",
    "끌거나 칸을 누르면 옮겨지고, 다시 누르면 방향이 바뀝니다.",
  ),
  remove: (number: number) => text(`Remove piece ${number}`, `${number}번 말 빼기`),
  fewestPieces: (count: number) =>
    text(`A game needs at least ${count} pieces`, `말은 ${count}개 이상이어야 합니다`),
};
