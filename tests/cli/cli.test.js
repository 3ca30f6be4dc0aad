import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { built, cli, scratchFile } from "../support/programs.js";

const json = (...args) => JSON.parse(cli(...args, "--json"));

test("sheet gives a class's stats in the game's notation", () => {
  assert.deepEqual(json("sheet", "knight"), {
    points: 10,
    attk: "2HC",
    def: "2MC/2",
    firing: 1,
    morale: 6,
    half_move: 6,
    fc: null,
  });
  const { def, half_move, fc } = json("sheet", "Knight", "--rank", "4", "--on-foot");
  assert.deepEqual([def, half_move, fc], ["4MF/4", 3, "hero"]);
  assert.match(cli("sheet", "scout"), /attk 1LF, def 1LF, #firing 3/);
});

test("sheet gives a monster's too", () => {
  assert.match(cli("sheet", "Warg"), /attk 1HC, def 4MC/);
});

test("roll gives a histogram of stat dice", () => {
  const plain = json("roll", "--count", "16000", "--seed", "1");
  [1, 4, 6, 4, 1].forEach((share, i) => assert.ok(Math.abs(plain[`d${4 + i}`] - share * 1000) < 250));
  const wide = json("roll", "--count", "16000", "--seed", "1", "--flatten", "wide");
  assert.deepEqual(wide, { d4: plain.d4 + plain.d5, d6: plain.d6, d8: plain.d7 + plain.d8 });
});

test("odds skirmish and odds missile give the chance of each amount of damage", () => {
  const rounded = (...args) => json("odds", ...args).damage.map((chance) => Math.round(chance * 36));
  assert.deepEqual(rounded("skirmish", "--attk", "2hf", "--atk", "d6", "--def", "3MF/2"), [32, 0, 4, 0]);
  assert.deepEqual(rounded("missile", "--firing", "3", "--aim", "d6", "--def", "2LF", "--unarmoured"), [6, 6, 24]);
});

test("odds check and odds skill give the chance of success", () => {
  assert.equal(json("odds", "check", "--die", "d7", "--against", "d6").success.toFixed(4), "0.4965");
  assert.equal(Math.round(json("odds", "skill", "--figures", "2", "--hits", "2").success * 36), 15);
});

test("odds bravado gives the risk of exhaustion", () => {
  const risk = (...args) => json("odds", "bravado", "--number", "4", "--markers", "1", ...args).exhausted;
  assert.ok(Math.abs(risk() - 2 / 3) < 1e-12);
  assert.ok(Math.abs(risk("--pluck") - 4 / 9) < 1e-12);
});

test("a simulated battle goes from file to link and back unchanged", () => {
  const file = scratchFile("battle.json");
  const [{ id }] = json("scenarios");
  const run = json(
    "simulate",
    id,
    "--board",
    "tape",
    "--seats",
    "recruit,random",
    "--stop-after",
    "12",
    "--save",
    file,
  );
  assert.deepEqual([run.decisions, run.unfinished, run.wins], [12, 0, [0, 0]]);
  const link = cli("link", file, "--base", "https://example.org/m/");
  assert.match(link, /^https:\/\/example\.org\/m\/#[A-Za-z0-9-]+$/);
  assert.equal(cli("open", link), readFileSync(file, "utf8").trim());
  assert.deepEqual(json("status", link), json("status", file));
  assert.equal(json("status", link).over, false);
});

test("strength scores a player with sides swapped, and tune changes a file of weights", () => {
  const { score, games } = json("strength", "bravado", "--seats", "marshal,random", "--games", "6");
  assert.deepEqual([games, score > 0.8], [6, true]);
  const file = scratchFile("weights.txt");
  writeFileSync(file, "leading-move fighter-lag -5000\r\nattack any 5000\n");
  cli("tune", "brigandine", file, "--steps", "1", "--games", "10");
  assert.match(readFileSync(file, "utf8"), /^leading-move still -?\d+$/m);
});

test("a seed gives one signature, and another seed another", () => {
  const signature = (seed) => json("simulate", "alder-ford", "--games", "3", "--seed", seed).signature;
  assert.equal(signature("1"), signature("1"));
  assert.notEqual(signature("1"), signature("2"));
});

for (const [args, cause] of [
  [["sheet", "wizard"], /no class or monster "wizard"/],
  [["sheet", "scout", "--rank", "4"], /ranks 1 to 3/],
  [["roll", "--count", "5", "--flatten", "flat"], /"flat" is not one of/],
  [["simulate", "nowhere"], /no file or scenario "nowhere"/],
  [["simulate", "alder-ford", "--seats", "recruit"], /two players/],
  [["simulate", "alder-ford", "--option", "fog"], /no option "fog"/],
  [["simulate", "alder-ford", "--games", "0"], /--games/],
  [["simulate", "two-abbeys", "--option", "short-turn", "--option", "short-aggressive-turn"], /exclude each other/],
  [["odds", "bravado", "--number", "7"], /--number/],
  [["odds", "skirmish", "--attk", "2XF", "--atk", "d6", "--def", "1LF"], /--attk: "2XF"/],
  [["open", "missing.json"], /no file "missing.json"/],
  [["status", "#Mt1000abc"], /incomplete/],
]) {
  test(`mettle-cli ${args.join(" ")} is refused with its cause`, () => {
    const { status, stdout, stderr } = spawnSync(built("native/mettle-cli"), args, { encoding: "utf8" });
    assert.ok(status === 1 || status === 2);
    assert.equal(stdout, "");
    assert.match(stderr, cause);
  });
}

test("the link of a battle by link holds no seat's key", () => {
  const file = fileURLToPath(new URL("../fixtures/v1/by-link.json", import.meta.url));
  assert.match(cli("open", file), /"private"/);
  assert.doesNotMatch(cli("open", cli("link", file)), /"private"/);
});

test("bench runs to its end, and gives a number for every figure", () => {
  const figures = json("bench");
  assert.ok("reach_ms_tape_largest" in figures && "light_ms_largest" in figures);
  for (const [name, value] of Object.entries(figures)) assert.ok(Number.isFinite(value), name);
});
