// Generated from the Rust types by `UPDATE=1 cargo test -p malpan-wasm`.

export type Answer = { "kind": "built", program: number, warnings: string, } | { "kind": "refused", message: string, } | { "kind": "ran" } & Ran | { "kind": "broken", message: string, };

export type Block = { "kind": "paragraph", text: Text, } | { "kind": "remark", text: Text, } | { "kind": "answers", answers: [[Text, string], [Text, string]], } | { "kind": "fact", label: Text, value: Text, } | { "kind": "input", label: Text, text: string, } | { "kind": "quote", label: Text, text: string, } | { "kind": "mistake", label: Text, mistake: Mistake, } | { "kind": "comparison" } | { "kind": "truemove", text: Text, } | { "kind": "differences", differences: Array<Difference>, } | { "kind": "lines", lines: Array<Line>, } | { "kind": "fix", text: Text, rows: Array<DiffRow>, } | { "kind": "afterwards", blocks: Array<Block>, };

export type Board = { "kind": "stacking", 
/**
 * The cells' colours, row by row.
 */
colours: Array<Array<Colour>>, } | { "kind": "yut", 
/**
 * The ten dice.
 */
dice: Array<number>, 
/**
 * The cells, and where to draw them.
 */
cells: Array<YutCell>, };

export type Cell = [number, number];

export type CellName = string;

export type Change = { line: number, before: string, after: string, };

export type Choice = { 
/**
 * The piece, from 1.
 */
piece: number, 
/**
 * Where it would end, if it may be chosen.
 */
to: CellName | null, 
/**
 * The best total for the whole game after that.
 */
best_total: number | null, 
/**
 * The same in words, or why it may not be chosen.
 */
text: Text, };

export type Colour = "white" | "red" | "blue";

export type DiffRow = { number: number | null, sign: string, code: string, 
/**
 * How many characters come before the change, for a view that must cut the line.
 */
differs_at: number, };

export type Difference = { place: string, actual: Text, expected: Text, };

export type Direction = "right" | "left" | "up" | "down";

export type Earlier = { 
/**
 * The inputs that it has failed, the latest first.
 */
inputs: Array<string>, mistakes: Array<string>, 
/**
 * If not, there is nothing to tell.
 */
has_changed: boolean, };

export type End = { "exited": number } | { "trapped": string } | "over-time" | "over-memory" | "over-output" | "too-deep" | { "lacks": string };

export type Exhibit = { mistake: Mistake, input: string, answer: number, printed: number, board: Board, start: Frame, };

export type FirstWrong = { turn: number, piece: number | null, };

export type Frame = { 
/**
 * The turn, or in 17825 the die, from 1. The start is 0.
 */
turn: number, 
/**
 * The piece that moved, from 1. The start has none.
 */
piece: number | null, 
/**
 * What happened.
 */
text: Text, } & (StackingScene | YutScene);

export type Game = string;

export type GoSummary = { 
/**
 * `moves`, `stuck`, `rides`, or under a mistake `only-turns`.
 */
action: string, 
/**
 * The piece's cell before the move.
 */
from: Cell, 
/**
 * Its cell after the move.
 */
to: Cell, 
/**
 * What made it turn round.
 */
turned_by: Obstacle | null, };

export type Job = { stdin: string, 
/**
 * Files to put in the program's folder.
 */
files: { [key in string]: string }, 
/**
 * A file that counts as printed.
 */
output_file: string | null, trace_file: string | null, milliseconds: number, bytes: number, 
/**
 * Whether it may find the runtime as the last run left it.
 */
is_warm: boolean, };

export type Judged = { report: Report, replay: Replay | null, };

export type Line = { number: number, code: string, remark: Text, };

export type Listing = { game: Game, title: Text, example: string, };

export type Mistake = { id: string, parameters: Array<string>, title: Text, rule: Text, behaviour: Text, look: Text, };

export type Mistaken = { 
/**
 * The mistakes.
 */
mistakes: Array<Mistake>, 
/**
 * The frame at which the two games part, if they do.
 */
parts_at: number | null, 
/**
 * How they part, or that they do not.
 */
parting: Text, 
/**
 * Whether that frame is best seen in the mistaken game, rather than in the true one.
 */
shows_in_mistaken: boolean, 
/**
 * In 17825, the ids of the cells that the two games disagree about at that frame.
 */
disputed: Array<string>, 
/**
 * The number that is printed.
 */
answer: number, 
/**
 * Why that is the answer.
 */
outcome: Outcome, 
/**
 * The start, and then the state after each move.
 */
frames: Array<Frame>, };

export type News = { "kind": "progress", stage: Text, 
/**
 * From 0 to 1, if the stage has a known length.
 */
share: number | null, 
/**
 * How many inputs the program has answered rightly.
 */
passed: number, } | { "kind": "finding", title: Text, text: string, } | { "kind": "no-finding" } | { "kind": "fallback" } & Judged | { "kind": "draft" } & Judged | { "kind": "done" } & Judged | { "kind": "unknown-game" };

export type Obstacle = "blue" | "edge";

export type Order = { source: string, extension: "py" | "c" | "cpp", 
/**
 * Whether only the text suggests the language. What looks like C may then be C++.
 */
is_guess: boolean, 
/**
 * Without it, the program's answers decide.
 */
game: string | null, withholds_cause: boolean, seed: number, earlier: Earlier, };

export type Outcome = { 
/**
 * The reason in words, with the answer.
 */
text: Text, } & ({ "kind": "ends", 
/**
 * The turn on which it does.
 */
turn: number, } | { "kind": "ends-late", 
/**
 * The turn on which it would.
 */
turn: number, } | { "kind": "loops", 
/**
 * The first turn of the loop.
 */
from_turn: number, 
/**
 * The loop's length in turns.
 */
period: number, } | { "kind": "undecided", 
/**
 * For at least this many turns.
 */
within: number, } | { "kind": "best-line" } | { "kind": "no-line" } | { "kind": "legal-moves" } | { "kind": "illegal-move", 
/**
 * The die of that move, from 1.
 */
turn: number, });

export type Place = { 
/**
 * The line, from 1.
 */
line: number, 
/**
 * The column, in characters from 1.
 */
column: number, 
/**
 * The line before the place.
 */
before: string, 
/**
 * The text at fault. Empty where something is missing.
 */
marked: string, 
/**
 * The line after the place.
 */
after: string, };

export type PlacedStack = { 
/**
 * The cell.
 */
cell: Cell, 
/**
 * The pieces' numbers, bottom first.
 */
pieces: Array<number>, };

export type Played = { 
/**
 * The start, and each move so far.
 */
frames: Array<Frame>, 
/**
 * For each move, by how much it lowered the best total within reach.
 */
given_up: Array<number>, 
/**
 * The best total that is still within reach.
 */
reachable: number, 
/**
 * The choices at the next die. After the last there are none.
 */
choices: Array<Choice>, };

export type Ran = { end: End, output: string, errors: string, written: number, trace: string, milliseconds: number, bytes: number, };

export type Refusal = { message: Text, advice: Text | null, place: Place | null, };

export type Replay = { format: number, 
/**
 * The game.
 */
game: Game, 
/**
 * The game's title.
 */
title: Text, 
/**
 * The input, in the problem's own format.
 */
input: string, 
/**
 * What does not change during the game.
 */
board: Board, 
/**
 * The last turn (in 17825, die) of the longer game, whichever frames are kept.
 */
last_turn: number, 
/**
 * The game as a mistaken program plays it.
 */
mistaken: Mistaken | null, 
/**
 * The number that is printed.
 */
answer: number, 
/**
 * Why that is the answer.
 */
outcome: Outcome, 
/**
 * The start, and then the state after each move.
 */
frames: Array<Frame>, };

export type Reply<T> = { "value": T } | { "refusal": Refusal };

export type Report = { verdict_title: Text, 
/**
 * The game, the language and the number of runs.
 */
details: Text, 
/**
 * The report in words. A gap parts one section from the next.
 */
sections: Array<Array<Block>>, 
/**
 * What is wrong apart from named mistakes, in a few words each, for a table.
 */
causes: Array<Text>, 
/**
 * The source and its variables, move by move.
 */
sheet: Sheet | null, 
/**
 * The turn and the piece at which a replay should open.
 */
opens_at: [number, number] | null, format: number, 
/**
 * The number of a game, or the name of a problem's folder.
 */
game: string | null, program: string, verdict: Verdict, confined: boolean, runs: number, tried: number, failed: number, input: string | null, expected: number | null, expected_output: string | null, output: string | null, mistakes: Array<string>, parameters: { [key in string]: Array<string> }, alternatives: Array<Array<string>>, board: Array<string>, 
/**
 * A mistake that explains the reported input, where none explains them all.
 */
on_this_input: string | null, 
/**
 * The number of the game as which the program passes, though it fails as this one.
 */
passes_as: string | null, situation: string | null, first_wrong: FirstWrong | null, lines: Array<number>, fix: Array<Change> | null, partial_fix: Array<Change> | null, notes: Array<string>, message: string | null, exit_status: number | null, signal: string | null, 
/**
 * Where the host keeps the failing input, if it does.
 */
input_file: string | null, seed: number, cpu_seconds: number, memory_mb: number, };

export type Row = { 
/**
 * As in `board[2][1]`.
 */
place: string, actual: string, expected: string, };

export type Run = { 
/**
 * The number that is printed.
 */
answer: number, 
/**
 * Why that is the answer.
 */
outcome: Outcome, 
/**
 * The start, and then the state after each move.
 */
frames: Array<Frame>, };

export type Scene = StackingScene | YutScene;

export type Sheet = { source: string, 
/**
 * The replay's frame at which the first difference shows.
 */
frame: number | null, 
/**
 * The variables after each move, from the frame `first` on.
 */
first: number, moves: Array<Array<Row>>, };

export type Solved = { replay: Replay, skipped_lines: number, };

export type StackingScene = { 
/**
 * The move that led here. The start has none.
 */
go: GoSummary | null, 
/**
 * Every stack, row by row.
 */
stacks: Array<PlacedStack>, 
/**
 * The way that each piece faces. Piece 1 is at index 0.
 */
directions: Array<Direction>, };

export type Task = { "kind": "python", source: string, } | { "kind": "clang", command: Array<string>, files: { [key in string]: string }, } | { "kind": "run", program: number, job: Job, };

export type Text = { en: string, ko: string, };

export type Verdict = "passed" | "wrong-answer" | "time-limit" | "memory-limit" | "output-limit" | "runtime-error" | "compile-error" | "not-judged";

export type YutCell = { 
/**
 * Which cell it is.
 */
id: CellName, 
/**
 * Its score.
 */
score: number, 
/**
 * From 0 at the left to 80 at the right.
 */
x: number, 
/**
 * From 0 at the top to 9 at the bottom.
 */
y: number, 
/**
 * The cell after it. Finish has none.
 */
next: CellName | null, 
/**
 * The first cell of its shortcut, if it is blue.
 */
shortcut: CellName | null, };

export type YutScene = { 
/**
 * Each piece's cell. Piece 1 is at index 0.
 */
cells: Array<CellName>, 
/**
 * The score so far.
 */
score: number, 
/**
 * The cell that the move began on, and each that it stepped on.
 */
path: Array<CellName>, 
/**
 * What each piece could have done with this die.
 */
choices: Array<Choice>, };
