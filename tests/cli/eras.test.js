import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, scratchFile } from "../support/programs.js";

const json = (...words) => JSON.parse(cli(...words, "--json"));

test("eras lists five, and the three latest have eight types or more", () => {
  const eras = json("eras");
  assert.equal(eras.length, 5);
  for (const name of ["Ancients", "American Civil War", "Second World War"]) {
    const { types } = eras.find((era) => era.name === name);
    assert.ok(types.length >= 8);
    for (const type of types) assert.deepEqual(Object.keys(type), ["name", "points"]);
  }
});

test("prices puts an era of version 1 on the fine tariff, and reports the prices that it saved", () => {
  const file = scratchFile("priced.json");
  const report = json("prices", "assets/bravado/version-1/horse-and-musket.json", "--games", "2", "--save", file);
  const era = JSON.parse(cli("open", file));

  assert.equal(era.tariff, "fine");
  assert.deepEqual(
    era.types.map(({ name, points }) => [name, points]),
    report.types.map(({ name, points }) => [name, points]),
  );
  assert.throws(() => cli("prices", "Space"), /Ancients, Medieval/);
});
