// The layering of docs/architecture.md: what each directory of src/ may include.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** A layer may also include whatever these may. */
const uses = {
  core: [],
  field: ["core"],
  engine: ["field"],
  "games/brigandine": ["engine"],
  "games/bravado": ["engine"],
  "games/warband": ["games/brigandine", "games/bravado"],
  ai: ["games/warband"],
  match: ["ai"],
  campaign: ["match"],
  store: ["campaign"],
  platform: ["core"],
  render: ["engine"],
  ui: ["store", "platform", "render"],
  app: ["ui"],
  cli: ["store"],
};
const confined = [
  [/#include <cereal\/(?!external\/rapidjson)/, ["store"]],
  [/#include <(SDL|emscripten)|__EMSCRIPTEN__/, ["platform"]],
  [/\}\[indexOf\(/, []],
  [/#include <imgui/, ["platform", "render", "ui"]],
];

const layerOf = (path) => Object.keys(uses).find((layer) => path.startsWith(`${layer}/`));
const reaches = (layer, other) => layer === other || uses[layer].some((used) => reaches(used, other));

function faultsOf(path, text) {
  const layer = layerOf(path);
  if (!layer) return [`${path} is in no layer`];
  const included = [...text.matchAll(/#include "(.+)"/g)].map((match) => match[1]);
  return [
    ...included.filter((name) => !reaches(layer, layerOf(name))).map((name) => `${path} includes ${name}`),
    ...confined
      .filter(([use, layers]) => use.test(text) && !layers.includes(layer))
      .map(([use]) => `${path} has ${use}`),
  ];
}

test("each layer includes only those beneath it", () => {
  const source = new URL("../../src/", import.meta.url);
  const paths = readdirSync(source, { recursive: true }).filter((path) => /\.[ch]pp$/.test(path));
  assert.ok(paths.length > 100);
  assert.deepEqual(
    paths.flatMap((path) => faultsOf(path, readFileSync(new URL(path, source), "utf8"))),
    [],
  );
});

test("a table that is written in place is read with entryFor, which checks that it is complete", () => {
  assert.equal(faultsOf("core/a.cpp", "return std::array{1, 2}[indexOf(die)];").length, 1);
});

test("a breach is noticed", () => {
  for (const [path, text] of [
    ["games/bravado/a.cpp", '#include "games/brigandine/game.hpp"'],
    ["render/a.cpp", '#include "../match/match.hpp"'],
    ["ui/a.cpp", "#ifdef __EMSCRIPTEN__"],
    ["utils/a.cpp", ""],
  ])
    assert.equal(faultsOf(path, text).length, 1, path);
});
