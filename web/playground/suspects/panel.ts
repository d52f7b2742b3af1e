// "My program printed…": the mistakes that would print the same.

import { button, fill, html, set } from "../../common/dom";
import type { Mistake } from "../../generated/types";
import { mistakeName, spelling } from "../../viewer/mistake";
import type { Change, State } from "../state";
import { typedIn } from "../undo";
import { words } from "../wording";
import type { FindSuspects } from "./finder";

function printedNumber(typed: string) {
  const plain = typed.normalize("NFKC").trim().replace("−", "-");
  return /^-?\d{1,9}$/.test(plain) ? Number(plain) : null;
}

export function suspectsPanel(change: Change, findSuspects: FindSuspects) {
  const field = html("input", {
    id: "printed",
    type: "text",
    autocomplete: "off",
    placeholder: words.number,
  });
  set(field, { "aria-describedby": "finding" });
  field.oninput = (event) => change({ printed: field.value, tab: "replay" }, typedIn(event));
  const [finding, list] = [html("p", { id: "finding", role: "status" }), html("div.suspects")];
  const element = html("div.findings", finding, list);
  let [asked, listed] = ["", ""];
  /** Unknown until the worker has answered. */
  let suspects: Mistake[][] | undefined;
  let latest: Parameters<typeof show>;

  const suspectButton = (mistakes: Mistake[]) =>
    button(
      () => change({ mistakes: mistakes.map(spelling), tab: "replay" }),
      html(
        "span",
        mistakes.map((mistake, index) => [index > 0 && " + ", mistakeName(mistake)]),
      ),
      mistakes.map(({ behaviour }) => [behaviour, " "]),
    );

  /** A bad input has no answer. */
  function show(state: State, answer?: number): void {
    const { game, input, printed } = state;
    const [number, question] = [printedNumber(printed), JSON.stringify([input, printed])];
    latest = [state, answer];
    if (field.value !== printed) field.value = printed;
    element.hidden = state.tab !== "replay";
    if (question !== asked) {
      asked = question;
      suspects = number === null || answer === undefined || number === answer ? [] : undefined;
      if (!suspects) findSuspects({ game, input, printed: number! }, (found) => learn(question, found));
    }
    element.ariaBusy = String(!suspects);
    fill(
      finding,
      printed.trim() !== "" && (suspects ? findingSentences(state, answer, suspects) : words.looking),
    );
    const keys = (suspects ?? []).map((mistakes) => String(mistakes.map(spelling)));
    // The same list keeps its buttons, and so the keyboard's focus.
    if (listed !== keys.join(" ")) fill(list, suspects?.map(suspectButton));
    listed = keys.join(" ");
    keys.forEach((key, index) => (list.children[index].ariaPressed = String(key === String(state.mistakes))));
  }

  function learn(question: string, found: Mistake[][]) {
    if (question !== asked) return;
    suspects = found;
    if (latest[0].mistakes) show(...latest);
    else change({ mistakes: found[0]?.map(spelling) ?? [] });
  }

  const leave = () => void (asked = "");
  return { question: html("label.question", words.printed, field), element, show, leave };
}

function findingSentences({ game, printed }: State, answer: number | undefined, [first]: Mistake[][]) {
  const number = printedNumber(printed);
  if (number === null) return words.notANumber;
  if (answer === undefined) return words.fixInput;
  if (number === answer) return [words.rightAnswer, " ", words.tryTheJudge];
  if (first?.length === 2) return [words.twoMistakes(number), " ", words.tryTheJudge];
  return [first ? words.oneMistake(number) : words.noMistake(number), " ", words.tryTheJudge];
}
