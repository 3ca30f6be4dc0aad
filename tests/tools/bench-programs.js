// The command line's and the desktop program's figures, for scripts/bench.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { widget, withProgram } from "../desktop/desktop.js";
import { cli } from "../support/programs.js";
import { largestBattle, median, savedBattle } from "./battles.js";

async function report(name, work) {
  const times = [];
  for (let run = 0; run < 5; ++run) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  console.log(`${name}: ${median(times).toFixed(0)} ms`);
}

const usual = savedBattle("turnpike-heath", 200, "--board", "tape");
for (const [size, file] of [
  ["usual", usual],
  ["largest", largestBattle()],
]) {
  await report(`mettle-cli status, ${size}`, () => cli("status", file));
  await report(`mettle, from starting to showing the battle, ${size}`, () =>
    withProgram([file], () => widget("button", "Menu")),
  );
}
await withProgram([usual], async ({ pid }) => {
  const nanoseconds = () => parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"));
  await setTimeout(5000);
  const before = nanoseconds();
  await setTimeout(3000);
  console.log(`mettle, processor time in 3 s of idling: ${((nanoseconds() - before) / 1e6).toFixed(1)} ms`);
});
