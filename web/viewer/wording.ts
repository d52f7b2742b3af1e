import { text } from "../common/language";

export const words = {
  start: text("Start", "시작"),
  first: text("Start", "처음으로"),
  previousTurn: text("Previous turn", "이전 턴"),
  previous: text("Previous move", "이전 수"),
  play: text("Play", "재생"),
  pause: text("Pause", "멈춤"),
  next: text("Next move", "다음 수"),
  nextTurn: text("Next turn", "다음 턴"),
  last: text("End", "끝으로"),
  timeline: text("Timeline", "진행 막대"),
  speed: text("Speed", "재생 속도"),
  moves: text("Moves", "이동 목록"),

  moveKeys: text("move", "한 수"),
  turnKeys: text("turn", "한 턴"),
  endKeys: text("start, end", "처음, 끝"),
  playKey: text("play, pause", "재생, 멈춤"),
  partingKey: text("jump to the mistake", "실수한 곳"),

  trueGame: text("✓ True game", "✓ 올바른 게임"),
  mistakenGame: text("✗ Mistaken game", "✗ 실수한 게임"),
  answer: text("Answer", "정답"),
  prints: text("Prints", "출력"),
  lastMove: text("Last move", "마지막 수"),
  goesOnAfter: text("Plays on; shown up to", "게임은 계속되며 여기까지만 표시"),
  partsHere: text("≠\u00a0the mistake shows here", "≠\u00a0여기서 실수가 드러남"),
  toParting: text("≠ Jump to the mistake", "≠ 실수가 드러나는 곳으로"),
  mistake: text("Mistake", "실수"),
  trueRule: text("True rule", "올바른 규칙"),
  check: text("What to check", "확인할 곳"),
};
