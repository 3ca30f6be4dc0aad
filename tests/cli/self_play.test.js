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

function runProgram(program, ...args) {
  const [command, ...first] = programs[program];
  return JSON.parse(execFileSync(command, [...first, ...args, "--json"], { encoding: "utf8" }));
}

function simulate(program, id, board, seats, games, ...more) {
  return runProgram(
    program,
    "simulate",
    id,
    "--board",
    board,
    "--seats",
    seats,
    "--games",
    String(games),
    "--seed",
    "7",
    ...more,
  );
}

const scenarios = JSON.parse(cli("scenarios", "--json"));

test("seeded campaigns keep within their budgets, never get stuck, and are the same in WebAssembly", () => {
  const run = (program, ...args) => runProgram(program, "campaign", ...args);
  const many = run("native", "--players", "1", "--expeditions", "3", "--campaigns", "20");
  assert.deepEqual([many.unfinished, many.most_points_fielded], [0, 12]);
  const few = ["--players", "2", "--expeditions", "3", "--seed", "3"];
  for (const program of ["sanitized", "wasm"]) assert.deepEqual(run(program, ...few), run("native", ...few));
});

test("a campaign needs a commander, costs lives, and ends with the dragon about every other time", () => {
  const run = (...args) => runProgram("native", "campaign", "--seed", "7", ...args);
  const careful = run("--expeditions", "15", "--campaigns", "40");
  const between = (value, low, high) =>
    assert.ok(value >= low && value <= high, `${value} in ${JSON.stringify(careful)}`);
  between(careful.road_won / careful.road_battles, 0.65, 0.85);
  between(careful.soldiers_lost / careful.expeditions, 0.3, 0.7);
  between(careful.beat_the_dragon / careful.campaigns, 0.4, 0.7);
  between(careful.left_the_base_wanting / careful.expeditions, 0.6, 1);
  assert.ok(careful.dragon_beaten_on.every((expedition) => expedition >= 10));

  const passive = run("--expeditions", "5", "--campaigns", "20", "--seat", "passive");
  between(passive.road_won / passive.road_battles, 0, 0.25);
  assert.equal(careful.unfinished + passive.unfinished, 0);
  assert.equal(run("--expeditions", "1", "--campaigns", "30").reached_rank_3, 0);
});

const delve = (program, ...args) => runProgram(program, "delve", ...args);

test("a careful party wins most delves, and does worse if it is hasty, searches everything or holds doorways", () => {
  for (const id of ["generated", "water-gate"]) {
    const run = (temper) => delve("native", id, "--temper", temper, "--games", "200", "--seed", "7");
    const careful = run("careful");
    assert.ok(careful.won >= 110 && careful.won <= 160, `${id}: ${careful.won}`);
    assert.ok(careful.mean_fights >= 3 && careful.mean_fights <= 5.2, `${id}: ${careful.mean_fights}`);
    for (const temper of ["hasty", "thorough", "doorways"]) assert.ok(run(temper).won <= careful.won - 20, temper);
  }
});

for (const board of ["hex", "tape"]) {
  test(`delves on ${board} all end under the sanitizers, and alike everywhere`, () => {
    for (const more of [
      ["--seat", "random", "--games", "30"],
      ["--games", "2"],
    ]) {
      const [first, ...rest] = Object.keys(programs).map((program) =>
        delve(program, "generated", "--board", board, ...more),
      );
      assert.equal(first.unfinished, 0);
      for (const other of rest) assert.deepEqual(other, first);
    }
  });

  test(`random games fought man-to-man on ${board} all end under the sanitizers`, () => {
    for (const id of ["alder-ford", "troll-bridge", "reeves-mill"]) {
      assert.equal(simulate("sanitized", id, board, "random,recruit", 60, "--option", "man-to-man").unfinished, 0);
    }
  });
  for (const { id, game } of scenarios) {
    const games = Math.ceil(2000 / scenarios.filter((other) => other.game === game).length);
    test(`${games} random games of ${id} on ${board} all end, and a quarter of them are alike under the sanitizers and in WebAssembly`, () => {
      const played = simulate("native", id, board, "random,random", games);
      assert.equal(played.unfinished, 0);
      assert.equal(played.wins[0] + played.wins[1] + played.draws, games);

      const signatures = Object.keys(programs).map(
        (program) => simulate(program, id, board, "random,random", Math.ceil(games / 4)).signature,
      );
      assert.equal(new Set(signatures).size, 1);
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
