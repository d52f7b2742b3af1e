// Only the stacks are kept, each with its place; there is no grid of pieces.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const rows = lines.map((line) => line.split(" ").map(Number));
const [n, k] = rows[0];
const board = rows.slice(1, n + 1);
const moves = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];
const dirs = rows.slice(n + 1).map((row) => row[2]);
let stacks = rows.slice(n + 1).map(([r, c], id) => ({ r: r - 1, c: c - 1, ids: [id] }));

function colorAhead(stack, dir) {
  const row = board[stack.r + moves[dir][0]] || [];
  const color = row[stack.c + moves[dir][1]];
  return color === undefined ? 2 : color;
}

function solution() {
  for (let turn = 1; turn <= 1000; turn++) {
    for (let id = 0; id < k; id++) {
      const stack = stacks.find((s) => s.ids[0] === id);
      if (!stack) continue;
      if (colorAhead(stack, dirs[id]) === 2) dirs[id] += dirs[id] % 2 ? 1 : -1;
      const color = colorAhead(stack, dirs[id]);
      if (color === 2) continue;
      if (color === 1) stack.ids.reverse();
      stack.r += moves[dirs[id]][0];
      stack.c += moves[dirs[id]][1];
      const host = stacks.find((s) => s !== stack && s.r === stack.r && s.c === stack.c);
      if (!host) continue;
      host.ids.push(...stack.ids);
      stacks = stacks.filter((s) => s !== stack);
      if (host.ids.length >= 4) return turn;
    }
  }
  return -1;
}

console.log(solution());
