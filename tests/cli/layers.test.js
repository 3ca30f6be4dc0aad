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
  "games/all": ["games/warband"],
  ai: ["games/all"],
  match: ["ai"],
  analysis: ["match"],
  campaign: ["analysis"],
  remote: ["campaign"],
  store: ["remote"],
  content: ["store"],
  exchange: ["store"],
  relay: ["core"],
  live: ["content", "exchange", "relay"],
  platform: ["core"],
  render: ["engine"],
  "ui/kit": ["platform", "render"],
  "ui/shell": ["ui/kit", "live"],
  "ui/words": ["ui/shell"],
  "ui/map": ["ui/words"],
  "ui/forces": ["ui/words"],
  "ui/odds": ["ui/forces"],
  "ui/sharing": ["ui/forces"],
  "ui/library": ["ui/sharing"],
  "ui/builders": ["ui/library", "ui/odds"],
  "ui/reference": ["ui/builders"],
  "ui/setup": ["ui/builders", "ui/map"],
  "ui/by_link": ["ui/forces", "ui/map"],
  "ui/table": ["ui/sharing", "ui/map"],
  "ui/editor": ["ui/library", "ui/odds", "ui/map"],
  "ui/company": ["ui/setup", "ui/reference", "ui/table"],
  "ui/battle": ["ui/odds", "ui/map"],
  "ui/game_views": ["ui/battle"],
  "ui/delve": ["ui/battle"],
  "ui/referee": ["ui/battle", "ui/reference"],
  "ui/battle_screen": ["ui/game_views", "ui/delve", "ui/referee", "ui/by_link", "ui/table"],
  "ui/home": ["ui/reference", "ui/by_link", "ui/table"],
  app: ["ui/home"],
  cli: ["live"],
};
const confined = [
  [/#include <cereal\/(?!external\/rapidjson)/, ["store"]],
  [/#include <(SDL|emscripten)|__EMSCRIPTEN__/, ["platform", "relay"]],
  [/#include <MQTT/, ["relay"]],
  [/#include <sodium/, ["live"]],
  [/\}\[indexOf\(/, []],
  [/#include <imgui/, ["platform", "render", "ui/kit"]],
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
    ["ui/kit/a.cpp", "#ifdef __EMSCRIPTEN__"],
    ["ui/battle/a.cpp", '#include "ui/referee/referee_desk.hpp"'],
    ["ui/map/a.cpp", "#include <imgui_internal.h>"],
    ["ui/loose.cpp", ""],
    ["utils/a.cpp", ""],
  ])
    assert.equal(faultsOf(path, text).length, 1, path);
});
