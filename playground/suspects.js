// "My program printed…": the mistakes that would print the same.

import { spelling } from "./comparison.js";
import { button, fill, html } from "./dom.js";
import { findSuspects } from "./engine.js";
import { read, say } from "./language.js";

/** @import { Change, State } from "./messages.js" */

/** @param {string} typed */
function printedNumber(typed) {
  const plain = typed.normalize("NFKC").trim().replace("−", "-");
  return /^-?\d{1,9}$/.test(plain) ? Number(plain) : null;
}

/** @param {State} state */
export function suspectsOf({ game, input, printed }) {
  const number = printedNumber(printed);
  return number === null ? [] : (findSuspects(game, input, number).value ?? []);
}

/** @param {Change} change */
export function suspectsPanel(change) {
  const field = html("input", {
    id: "printed",
    placeholder: say("number", "숫자"),
    type: "text",
    autocomplete: "off",
    "aria-describedby": "finding",
  });
  field.addEventListener("input", () => change({ printed: field.value, view: "replay" }));
  const finding = html("p", { id: "finding", role: "status" });
  const list = html("div", { class: "suspects" });
  const element = html("div", { class: "findings" }, finding, list);
  let listed = "";

  return {
    question: html("label", { class: "question" }, say("My program printed…", "내 프로그램의 출력:"), field),
    element,
    /**
     * @param {State} state
     * @param {number} [answer] unless the input is bad
     */
    show(state, answer) {
      if (field.value !== state.printed) field.value = state.printed;
      element.hidden = state.view !== "replay";
      const suspects = suspectsOf(state);
      fill(finding, findingText(state, answer, suspects[0]?.length));
      const spellings = suspects.map((mistakes) => mistakes.map(spelling));
      // The same list keeps its buttons, and so the keyboard's focus.
      if (listed !== JSON.stringify(spellings)) {
        listed = JSON.stringify(spellings);
        fill(
          list,
          ...suspects.map((mistakes, index) =>
            button(
              {},
              () => change({ mistakes: spellings[index], view: "replay" }),
              html("code", {}, spellings[index].join(" + ")),
              mistakes.map(({ behaviour }) => read(behaviour)).join(" "),
            ),
          ),
        );
      }
      spellings.forEach((each, index) =>
        list.children[index].setAttribute("aria-pressed", String(String(each) === String(state.mistakes))),
      );
    },
  };
}

/**
 * @param {State} state
 * @param {number} [answer]
 * @param {number} [together] how many mistakes each suspect has
 */
function findingText({ game, printed }, answer, together) {
  const number = printedNumber(printed);
  const judge = say(
    `install the separate malpan command and run “malpan judge ${game} main.py” on your program.`,
    `malpan 명령을 따로 설치한 뒤 “malpan judge ${game} main.py”처럼 내 프로그램을 채점해 보세요.`,
  );
  const caution = say(` One number proves little: ${judge}`, ` 숫자 하나로는 단정할 수 없으니, ${judge}`);
  if (printed.trim() === "") return "";
  if (number === null)
    return say("Type a whole number of up to nine digits.", "아홉 자리 이하의 정수를 입력하세요.");
  if (answer === undefined) return say("Mend the input first.", "먼저 입력을 고쳐 주세요.");
  if (number === answer)
    return say(
      `That is the right answer for this input. To check other inputs, ${judge}`,
      `이 입력에서는 정답입니다. 다른 입력도 확인하려면 ${judge}`,
    );
  if (together === 1)
    return (
      say(`The mistakes below would print ${number} here.`, `아래 실수를 하면 이 값(${number})이 나옵니다.`) +
      caution
    );
  if (together === 2)
    return say(
      `No single known mistake prints ${number} here, but these pairs would.`,
      `실수 하나로는 이 값(${number})이 나오지 않지만, 다음 두 가지가 겹치면 나옵니다.`,
    );
  return (
    say(
      `No known mistake, alone or in a pair, prints ${number} here.`,
      `알려진 실수 하나 또는 둘의 조합으로는 이 값(${number})이 나오지 않습니다.`,
    ) + caution
  );
}
