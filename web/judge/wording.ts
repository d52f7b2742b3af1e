import { text } from "../common/language";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

export const words = {
  purpose: text("It passes the samples, but is still wrong?", "예제는 맞는데 틀렸다고 나오나요?"),
  introduction: text(
    "Paste your Python, C or C++ program for Baekjoon 17780 (New Game), 17837 (New Game 2) or 17825 (Dice Yutnori), and see why.",
    "백준 17780(새로운 게임), 17837(새로운 게임 2), 17825(주사위 윷놀이)의 Python, C, C++ 풀이를 붙여 넣으면 이유를 찾아 드립니다.",
  ),
  steps: [
    text(
      "malpan finds a small input that your program gets wrong.",
      "프로그램이 틀리는 작은 입력(반례)을 찾습니다.",
    ),
    text(
      "It shows the rule that you misread, or the first wrong move in your own variables.",
      "잘못 이해한 규칙이나, 내 변수의 값이 처음 틀리는 이동을 보여 줍니다.",
    ),
    text(
      "It marks the line, and offers a fix if it finds one that passes.",
      "의심되는 줄을 표시하고, 채점을 통과하는 수정을 찾으면 함께 알려 줍니다.",
    ),
  ],
  privacy: text(
    "Your program runs in this browser and is sent nowhere.",
    "코드는 이 브라우저 안에서만 실행되고 어디로도 전송되지 않습니다.",
  ),
  licences: text("Licences", "라이선스"),

  yourProgram: text(
    "Your program. Press Esc and then Tab to leave it.",
    "내 프로그램. Esc와 Tab을 차례로 누르면 빠져나갑니다.",
  ),
  paste: text("Paste your program here, or drop its file.", "코드나 파일을 여기에 넣으세요."),
  open: text("Open a file", "파일 열기"),
  example: text("Example", "예시 코드"),
  problem: text("Problem", "문제"),
  language: text("Language", "언어"),
  automatic: text("Automatic", "자동"),
  recognised: (name: string) => text(`Automatic: ${name}`, `자동: ${name}`),
  judge: text("Judge", "채점하기"),
  stop: text("Stop", "중지"),
  hintOnly: text("Hint: show only the failing input", "힌트 모드: 반례만 보기"),

  oneFileOnly: text("Drop one file at a time.", "파일은 한 번에 하나만 놓아 주세요."),
  tooLong: (kilobytes: number) =>
    text(
      `A program may have at most ${kilobytes} KB.`,
      `프로그램은 ${kilobytes} KB까지만 채점할 수 있습니다.`,
    ),
  emptyFile: (name: string) => text(`${name} is empty.`, `${name} 파일이 비어 있습니다.`),
  notText: (name: string) =>
    text(
      `${name} is not text. Open the source file, such as main.py or main.cpp.`,
      `${name} 파일은 텍스트가 아닙니다. main.py나 main.cpp 같은 소스 파일을 여세요.`,
    ),
  unreadable: (name: string) =>
    text(
      `${name} cannot be read. It may be a folder.`,
      `${name} 파일을 읽을 수 없습니다. 폴더가 아닌지 확인하세요.`,
    ),
  nothingToJudge: text(
    "Paste a program first, or press Example.",
    "먼저 코드를 붙여 넣거나 “예시 코드”를 누르세요.",
  ),
  isAnInput: text(
    "This looks like an input of a game, not a program.",
    "프로그램이 아니라 문제의 입력으로 보입니다.",
  ),
  exploreInstead: text(
    "To see its answer and its moves, press “Explore the games” and paste it there.",
    "정답과 이동 과정을 보려면 “게임 살펴보기”를 누르고 그곳에 붙여 넣으세요.",
  ),
  notHere: (language: string) =>
    text(
      `This looks like ${language}. A browser can judge only Python, C and C++.`,
      `${language} 코드로 보입니다. 브라우저에서는 Python, C, C++만 채점할 수 있습니다.`,
    ),
  useTheCommand: text(
    "The `malpan` command judges it on your computer. Install it, and then run this.",
    "`malpan` 명령으로는 내 컴퓨터에서 채점할 수 있습니다. 설치한 뒤 아래 명령을 실행하세요.",
  ),
  howToInstall: text("How to install it", "설치 방법"),
  oddSpaces: text(
    "The program has special spaces, which often come from copying code out of a blog. They are not allowed in code.",
    "코드에 특수한 공백 문자가 있습니다. 블로그에서 코드를 복사할 때 흔히 섞여 들어오며, 코드에는 쓸 수 없습니다.",
  ),
  replaceSpaces: text("Replace them with plain spaces", "일반 공백으로 바꾸기"),
  readyOffline: (names: string) =>
    text(`Ready without a network: ${names}.`, `인터넷 없이 채점할 수 있는 언어: ${names}.`),
  unknownGame: text(
    "malpan cannot tell which problem this program is for.",
    "어느 문제의 풀이인지 알아내지 못했습니다.",
  ),
  chooseGame: text("Which one is it?", "어느 문제인지 골라 주세요."),

  progress: text("Progress", "진행 상황"),
  downloading: text(
    "Downloading what runs your program. This is needed only once.",
    "실행 환경을 내려받는 중입니다. 처음 한 번만 받으면 됩니다.",
  ),
  megabytes: (done: number, total: number) =>
    text(`${megabytes(done)} of ${megabytes(total)} MB`, `${megabytes(done)} / ${megabytes(total)} MB`),
  starting: text("Starting", "시작하는 중"),
  passed: (count: number) =>
    text(`Inputs passed so far: ${count}`, `지금까지 입력 ${count}개를 통과했습니다.`),
  stopped: text("The judging was stopped.", "채점을 중지했습니다."),
  downloadFailed: text("The download failed.", "내려받지 못했습니다."),
  checkNetwork: text(
    "Check your connection and try again. If it keeps failing, reload the page; your program is kept.",
    "인터넷 연결을 확인하고 다시 시도하세요. 계속 실패하면 페이지를 새로 고치세요. 코드는 그대로 남습니다.",
  ),
  crashed: text(
    "The judge has failed. This says nothing about your program.",
    "채점기에 문제가 생겼습니다. 프로그램이 틀렸다는 뜻은 아닙니다.",
  ),
  retry: text("Try again", "다시 시도"),

  applyFix: text("Apply this fix", "이대로 고치기"),
  applyChanges: text("Apply these changes", "여기까지 고치기"),
  showCause: text("Show the cause", "원인 보기"),
  outdated: text(
    "The program has changed since this report. Undo takes a change back.",
    "채점한 뒤에 코드가 바뀌었습니다. 실행 취소로 되돌릴 수 있습니다.",
  ),
  again: text("Judge again", "다시 채점하기"),
};
