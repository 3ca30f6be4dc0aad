// The map comes first: how much of it shows, what lies on it, and which way up it is.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { battleLink, openSite, phone, result } from "./table.js";

const site = await openSite();
after(() => site.close());

/** The boxes of all that is not map: every control and line of text, with the margin of the card that it is on. */
function furnitureOf(table) {
  return table.page.locator("#mirror :not(:has(*))").evaluateAll((nodes) =>
    nodes
      .filter((node) => !/ on the (map|ground)$|^Battlefield$/.test(node.textContent || node.ariaLabel))
      .map((node) => node.getBoundingClientRect().toJSON())
      .filter(({ width, height }) => width > 2 && height > 2),
  );
}

function uncoveredShare(boxes, { width, height }) {
  const margin = 5;
  const covers = (box, x, y) =>
    x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;
  // The bar is above the first row, and a card's empty parts lie between the boxes in its column.
  const sheet = boxes.filter((box) => box.top > height / 3 && (width < 700 || box.left > width - 400));
  const card = { left: Math.min(...sheet.map((box) => box.left)), top: Math.min(...sheet.map((box) => box.top)) };
  const all = [...boxes, { ...card, right: Math.max(...sheet.map((box) => box.right)), bottom: height }];

  let open = 0;
  for (let y = 54; y < height; y += 4) {
    for (let x = 2; x < width; x += 4) open += all.some((box) => covers(box, x, y)) ? 0 : 16;
  }
  return open / (width * height);
}

const steps = [
  /^(Ready|Seal a bid of \d|Activate .+|Restore .+|Yield the initiative|Let it stand|Defend|Parry|Follow)$/,
  /^(Shoot|Attack|Fire at) .+/,
  "Advance all",
  /^(Done moving|End orders|Hold .+|Stay, .+)$/,
];

async function step(table) {
  for (const name of steps) if (await table.has(name)) return table.press(name);
}

for (const [screen, settings, least] of [
  ["a desktop", {}, 0.7],
  ["a phone", { ...phone, deviceScaleFactor: 1 }, 0.55],
]) {
  for (const game of ["Brigandine", "Bravado!", "Warband"]) {
    test(`${game} on ${screen} is mostly map, with every piece in view and nothing on any`, async (context) => {
      const table = await site.visit(settings);
      const view = table.page.viewportSize();
      await table.pressAll(game, "Start the battle");

      const [own, ...others] = await table.pieces();
      const enemy = others.find(({ force }) => force !== own.force);
      if (table.touch || game === "Bravado!") assert.ok(enemy.y < own.y - 100, "the player attacks upwards");

      let worst = 1;
      for (let presses = 0; presses < 14 && !(await table.has(result, "dialog")); ++presses) {
        // A phone may have no room for both a story's card and the whole field.
        if (table.touch && (await table.has("Put the story away"))) await table.press("Put the story away");

        const boxes = await furnitureOf(table);
        worst = Math.min(worst, uncoveredShare(boxes, view));

        for (const { name, x, y, width } of await table.pieces()) {
          const radius = width / 2;
          const liesOn = (box) =>
            x + radius > box.left && x - radius < box.right && y + radius > box.top && y - radius < box.bottom;
          assert.ok(width > 6 && !boxes.some(liesOn), `${name} is hidden after ${presses} presses`);
        }
        await step(table);
      }

      context.diagnostic(`at least ${Math.round(100 * worst)}% is uncovered`);
      assert.ok(worst >= least, `only ${worst} is uncovered`);
      await table.close();
    });
  }
}

test("each card folds away and comes back, and a phone's sheet pulls up to the forces", async () => {
  const table = await site.visit();
  await table.pressAll("Play now", "Fold the forces", "Fold the last roll", "Fold the details");
  assert.ok(uncoveredShare(await furnitureOf(table), table.page.viewportSize()) > 0.8);
  await table.pressAll("Show the forces", "Forces", "Show the last roll", "Show the details");
  for (const part of [/ATK d6/, /Dice: \d/, /attk 2HF/]) assert.match(await table.text(), part);
  await table.close();

  const small = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await small.pressAll("Play now", "Show the details", "Warin", "Fold the details");
  assert.equal((await small.selected()).name, "Warin");
  assert.ok(!(await small.has("Warin")));
  // A pull opens it at its top.

  await small.drag(await small.placeOf("Show the details"), { x: 195, y: 300 });
  await small.drop();
  assert.ok((await small.find("Warin", "heading").boundingBox()).height > 20);
  await small.close();
});

test("a newcomer is offered five things, and neither Play now nor a lesson can be undone into deployment", async () => {
  for (const way of [["Play now"], ["Learn to play", "Learn Brigandine"], ["Learn to play", "Learn Bravado!"]]) {
    const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
    const offered = await table.page.getByRole("button").allTextContents();
    assert.deepEqual(offered, ["Play now", "Learn to play", "The Water Gate", "New game", "More"]);

    await table.pressAll(...way, "Undo");
    assert.match(await table.alert(), /nothing to undo/);
    await table.close();
  }
});

test("text is twice as large on a phone too, and the battle can still be played and shared", async () => {
  const table = await site.visit({ ...phone, deviceScaleFactor: 1 });
  await table.press("Settings");
  const { width } = await table.placeOf("Close");
  await table.press("Size: 200%", "radio");
  assert.equal((await table.placeOf("Close")).width, 2 * width);

  await table.pressAll("Close", "Play now", "Advance all", "Show the details", "Share");
  assert.ok(await table.has("Link", "textbox"));
  await table.close();
});

test("names in a script that our fonts lack are drawn, each differently", async () => {
  const pictures = [];
  for (const name of ["აბგ", "დევ"]) {
    const squad = (soldier) => ({ name: "Band", soldiers: [{ name: soldier, class: "scout" }] });
    const link = battleLink(site, {
      title: name,
      map: ["......", "......"],
      zones: [0, 5].map((column) => ({ column, row: 0, columns: 1, rows: 1 })),
      rosters: [squad("Ann"), squad("Bob")],
    });
    const table = await site.visit({ link, seen: true });
    pictures.push(await table.pixels(await table.find(name, "heading").boundingBox()));
    await table.close();
  }
  assert.ok(!pictures[0].equals(pictures[1]));
});
