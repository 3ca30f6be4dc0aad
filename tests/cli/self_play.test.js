// Thousands of games under the sanitizers, and the same games natively and in WebAssembly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { built, cli } from "../support/programs.js";

const programs = {
  native: [built("native/mettle-cli")],
  sanitized: [built("sanitize/mettle-cli")],
  wasm: [process.execPath, built("web/mettle-cli.cjs")],
};

function simulate(program, id, board, seats, games, ...more) {
  const [command, ...first] = programs[program];
  const args = ["simulate", id, "--board", board, "--seats", seats, "--games", String(games), "--seed", "7", "--json"];
  return JSON.parse(execFileSync(command, [...first, ...args, ...more], { encoding: "utf8" }));
}

const scenarios = JSON.parse(cli("scenarios", "--json"));

test("seeded campaigns keep within their budgets, never get stuck, and are the same in WebAssembly", () => {
  const run = (program, ...args) =>
    JSON.parse(
      execFileSync(programs[program][0], [...programs[program].slice(1), "campaign", "--json", ...args], {
        encoding: "utf8",
      }),
    );
  const many = run("native", "--players", "1", "--expeditions", "3", "--campaigns", "20");
  assert.deepEqual([many.unfinished, many.most_points_fielded], [0, 12]);
  assert.ok(many.reached_rank_3 > 10);
  const few = ["--players", "2", "--expeditions", "1", "--seed", "3"];
  for (const program of ["sanitized", "wasm"]) assert.deepEqual(run(program, ...few), run("native", ...few));
});

for (const board of ["hex", "tape"]) {
  test(`random games fought man-to-man on ${board} all end under the sanitizers`, () => {
    for (const id of ["alder-ford", "troll-bridge", "reeves-mill"]) {
      assert.equal(simulate("sanitized", id, board, "random,recruit", 60, "--option", "man-to-man").unfinished, 0);
    }
  });
  for (const { id, game } of scenarios) {
    const games = Math.ceil(2000 / scenarios.filter((other) => other.game === game).length);
    test(`${games} random games of ${id} on ${board} all end under the sanitizers, with one signature everywhere`, () => {
      const checked = simulate("sanitized", id, board, "random,random", games);
      assert.equal(checked.unfinished, 0);
      assert.equal(checked.wins[0] + checked.wins[1] + checked.draws, games);
      for (const program of ["native", "wasm"]) {
        assert.equal(simulate(program, id, board, "random,random", games).signature, checked.signature);
      }
    });

    test(`the computer plays ${id} on ${board} the same everywhere`, () => {
      for (const [seats, ...more] of [["recruit,veteran"], ["marshal,marshal", "--stop-after", "8"]]) {
        const signatures = Object.keys(programs).map(
          (program) => simulate(program, id, board, seats, 1, ...more).signature,
        );
        assert.equal(new Set(signatures).size, 1);
      }
    });
  }
}
