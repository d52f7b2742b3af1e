import { text } from "../common/language";

export const words = {
  title: text("Playground", "플레이그라운드"),
  crashed: text(
    "The playground has stopped working. Reload the page.",
    "플레이그라운드가 멈췄습니다. 페이지를 새로 고쳐 주세요.",
  ),
  parts: text("Parts of the playground", "플레이그라운드 메뉴"),
  judge: text("Judge a program", "내 코드 채점"),
  explorer: text("Explore the games", "게임 살펴보기"),
  undo: text("Undo", "실행 취소"),
  redo: text("Redo", "다시 실행"),
  game: text("Game", "게임"),
  replay: text("Replay", "재생"),
  play: text("Play it yourself", "직접 해 보기"),
  gallery: text("Known mistakes", "알려진 실수"),
  trueOnly: text("True game only", "올바른 게임만 보기"),
  noGameYet: text(
    "The game appears here once the input is valid.",
    "입력이 올바르면 여기에 게임이 나타납니다.",
  ),
  exhibit: (answer: number, printed: number) =>
    text(`Answer ${answer}, but it prints ${printed}`, `정답 ${answer}, 이 실수로는 ${printed}`),

  copy: text("Copy link", "링크 복사"),
  copied: text("Copied.", "복사했습니다."),
  copyByHand: text("Copy it from the address bar.", "주소창에서 복사해 주세요."),
  badLink: text(
    "This link cannot be opened as it is, so what you see below is not what was shared.",
    "링크를 그대로 열 수 없어서, 아래 화면은 공유된 내용과 다릅니다.",
  ),
  newerLink: text("It was made by a newer version of this page.", "더 최신 버전에서 만든 링크입니다."),
  changedLink: text("A part of it is missing or was changed.", "링크의 일부가 빠졌거나 바뀌었습니다."),
  noSuchMove: text("The game has no such move.", "링크가 가리키는 이동이 이 게임에 없습니다."),

  input: text("Input", "입력"),
  paste: text("Paste an input here", "입력을 여기에 붙여 넣으세요"),
  example: text("Example", "예시"),
  random: text("Random", "무작위"),
  answer: text("Answer", "정답"),
  skipped: (lines: number) =>
    text(`Title or comment lines skipped: ${lines}`, `제목이나 주석 ${lines}줄을 건너뛰었습니다.`),
  place: (line: number, column: number) =>
    text(`line ${line}, column ${column}`, `${line}번째 줄, ${column}번째 글자`),

  printed: text("My program printed…", "내 프로그램의 출력:"),
  number: text("number", "숫자"),
  notANumber: text("Type a whole number of up to nine digits.", "아홉 자리 이하의 정수를 입력하세요."),
  looking: text("Looking for mistakes that print this…", "이 값이 나오는 실수를 찾는 중입니다…"),
  fixInput: text("Fix the input first.", "먼저 입력을 고쳐 주세요."),
  rightAnswer: text("That is the right answer for this input.", "이 입력에서는 정답입니다."),
  oneMistake: (number: number) =>
    text(`The mistakes below would print ${number} here.`, `아래 실수를 하면 이 값(${number})이 나옵니다.`),
  twoMistakes: (number: number) =>
    text(
      `No single known mistake prints ${number} here. These pairs would, but that is probably chance.`,
      `실수 하나로는 이 값(${number})이 나오지 않습니다. 다음 조합으로 나오는 것은 우연일 가능성이 큽니다.`,
    ),
  noMistake: (number: number) =>
    text(
      `No known mistake, alone or in a pair, prints ${number} here.`,
      `알려진 실수 하나 또는 둘의 조합으로는 이 값(${number})이 나오지 않습니다.`,
    ),
  tryTheJudge: text(
    "One input proves little. To try many, choose “Judge a program” at the top.",
    "입력 하나로는 단정할 수 없습니다. 맨 위의 “내 코드 채점”에서 여러 입력으로 확인해 보세요.",
  ),
};
