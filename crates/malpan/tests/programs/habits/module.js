import { readFileSync } from "fs";

const dice = readFileSync("/dev/stdin", "utf8").trim().split(" ").map(Number);
console.log(dice.reduce((a, b) => a + b) + 95);
