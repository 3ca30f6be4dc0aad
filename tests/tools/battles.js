// What the benchmarks share.
import { readFileSync, writeFileSync } from "node:fs";
import { cli, scratchFile } from "../support/programs.js";

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);

/** The file of a battle between recruits that is stopped after so many choices, with a person in the first seat. */
export function savedBattle(scenario, choices, ...options) {
  const file = scratchFile(`battle-${choices}.json`);
  cli("simulate", scenario, "--stop-after", String(choices), "--save", file, ...options);
  return file;
}

/** A battle whose history is as long as any may be, since its first rounds' moves and rolls are told over and over. */
export function longestBattle() {
  const battle = JSON.parse(readFileSync(savedBattle("alder-ford", 60), "utf8"));
  const harmless = battle.events.filter((event) => /^(moved|rolled)$/.test(event.event));
  const extra = Array.from({ length: 250_000 - 1000 }, (_, i) => harmless[i % harmless.length]);

  battle.events = extra.concat(battle.events);
  for (const list of ["undo", "rounds"]) delete battle[list];
  const file = scratchFile("longest.json");
  writeFileSync(file, JSON.stringify(battle));
  return file;
}

/** 128 mounted Scouts on 96 × 64 cells of tape, after 150 choices. */
export function largestBattle() {
  const riders = (name) => ({
    name,
    soldiers: Array.from({ length: 64 }, (_, i) => ({
      name: `${name} ${i}`,
      class: "scout",
      kit: { "in-hand": "composite-bow", mounted: true },
    })),
  });
  const cell = (row, column) => "*:^+#"[(row * 7 + column * column * 3 + row * column) % 29] ?? ".";
  const file = scratchFile("largest.json");
  const scenario = {
    version: 1,
    mettle: "scenario",
    id: "largest",
    title: "Largest",
    game: "brigandine",
    board: "tape",
    goals: { limit: 99 },
    players: [{ side: 0 }, { side: 1 }],
    map: Array.from({ length: 64 }, (_, row) => Array.from({ length: 96 }, (_, column) => cell(row, column)).join("")),
    zones: [10, 70].map((column) => ({ column, row: 0, columns: 16, rows: 64 })),
    rosters: [riders("Blue"), riders("Red")],
  };
  writeFileSync(file, JSON.stringify(scenario));
  return savedBattle(file, 150, "--seats", "random,random");
}
