// Writes the three fonts that the program embeds: two cut-down text faces and one made of icons.
// Usage: node scripts/make-fonts.js OUTPUT_DIRECTORY
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import svg2ttf from "svg2ttf";
import svgpath from "svgpath";

const require = createRequire(import.meta.url);
/** @type {typeof import("fonteditor-core")} */
const { createFont } = require("fonteditor-core");

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

const characters = new Set([
  ...range(0x20, 0x7e),
  ...range(0xa0, 0x17f), // Latin
  ...range(0x218, 0x21b),
  ...range(0x1a0, 0x1b0), // Vietnamese
  ...range(0x1ea0, 0x1ef9),
  ...range(0x386, 0x3ce), // Greek
  ...range(0x400, 0x45f), // Cyrillic
  ...range(0x490, 0x491),
  ...[..."–—‘’“”…″−→"].map((character) => character.charCodeAt(0)),
]);
const digits = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** @type {(glyph: object) => { glyphIndex: number }[]} */
const partsOf = (glyph) => ("glyfs" in glyph ? /** @type {{ glyphIndex: number }[]} */ (glyph.glyfs) : []);

/**
 * @param {string} path a TrueType file in node_modules
 * @param {number} widerSpace in thousandths of an em
 */
function textFace(path, widerSpace) {
  const font = createFont(readFileSync(require.resolve(path)), { type: "ttf" });
  const face = font.get();
  // ImGui knows nothing of OpenType features, so lining figures take the places of the old-style ones.
  for (const glyph of face.glyf) {
    const lining = digits.findIndex((digit) => glyph.name === `${digit}.lf`);
    if (digits.includes(glyph.name)) glyph.unicode = [];
    if (lining >= 0) glyph.unicode = [0x30 + lining];
    if (glyph.name === "space") glyph.advanceWidth += widerSpace;
    glyph.unicode = (glyph.unicode ?? []).filter((code) => characters.has(code));
  }

  // An accented letter is made of other glyphs, which it knows by their places in the list.
  const all = face.glyf;
  const kept = new Set(all.filter((glyph, index) => index === 0 || glyph.unicode.length > 0));
  for (const glyph of kept) for (const { glyphIndex } of partsOf(glyph)) kept.add(all[glyphIndex]);
  // In the order of their characters, the map from those to glyphs is a few runs.
  const [missing, ...rest] = kept;
  face.glyf = [missing, ...rest.toSorted((a, b) => (a.unicode[0] ?? 0) - (b.unicode[0] ?? 0))];
  for (const part of face.glyf.flatMap(partsOf)) part.glyphIndex = face.glyf.indexOf(all[part.glyphIndex]);

  // This format has no names for the glyphs.
  face.post.format = 3;
  // ImGui takes a font's size to be its line height, so the line is made exactly one em high.
  Object.assign(face.hhea, { ascent: 820, descent: -180, lineGap: 0 });
  return /** @type {Buffer} */ (font.write({ type: "ttf", toBuffer: true }));
}

/** Glyphs follow the order of the Icon enumeration. Their codes are low, since ImGui fills a table up to the highest. */
function iconFace() {
  const { icons } = require("@iconify-json/game-icons/icons.json");
  const header = readFileSync(new URL("../src/render/icon.hpp", import.meta.url), "utf8");
  const glyphs = [...header.matchAll(/^ +\w+, +\/\/ ([a-z-]+)$/gm)].map(([, name], index) => {
    const outline = [...icons[/** @type {keyof typeof icons} */ (name)].body.matchAll(/ d="([^"]+)"/g)];
    const path = outline.map((match) => svgpath(match[1]).matrix([1, 0, 0, -1, 0, 512]).toString()).join(" ");
    return `<glyph glyph-name="i${index}" unicode="&#x${(0x100 + index).toString(16)};" horiz-adv-x="512" d="${path}"/>`;
  });
  const svg = `<svg><defs><font id="icons" horiz-adv-x="512">
    <font-face font-family="icons" units-per-em="512" ascent="512" descent="0"/>
    <missing-glyph horiz-adv-x="512"/>${glyphs.join("")}</font></defs></svg>`;
  return svg2ttf(svg, { ts: 0 }).buffer;
}

const output = process.argv[2];
mkdirSync(output, { recursive: true });
writeFileSync(join(output, "serif.ttf"), textFace("@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf", 35));
writeFileSync(
  join(output, "sans.ttf"),
  textFace("@expo-google-fonts/alegreya-sans/500Medium/AlegreyaSans_500Medium.ttf", 80),
);
writeFileSync(join(output, "icons.ttf"), iconFace());
