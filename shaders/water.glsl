// Water, paling from an inked bank; and fords, where it shoals to sand and stones.

vec3 paintStones(vec3 colour, vec2 p, Ground ground) {
  const float spacing = 0.24;
  vec2 shifted = p + vec2(0.0, 0.5 * spacing * mod(floor(p.x / spacing), 2.0));
  vec2 square = floor(shifted / spacing);
  vec4 stone = luck(square + 60.0);
  vec2 centre = (square + 0.4 + 0.2 * stone.xy) * spacing - (shifted - p);
  vec4 lines = linesAt(centre);
  // Stones carry the road across, and are strewn thinly over the rest of a ford.
  if (theme == FEN || lines.z < 0.0 || areasAt(centre).w < 0.08 || (lines.x > 0.2 && stone.w < 0.78)) return colour;
  float away = length((p - centre) * vec2(1.1, 0.95)) - 0.045 - 0.03 * stone.z;
  return mix(mix(colour, RGB(238, 226, 196), inside(away)), INK, 0.6 * stroke(away, 0.7));
}

vec3 paintWater(vec3 colour, vec2 p, Ground ground, vec4 medium, vec4 fine) {
  float depth = ground.water;
  if (depth < -0.6) return colour;
  colour *= mix(vec3(1.0), RGB(228, 238, 222), 0.7 * smoothstep(-0.6, -0.15, depth));
  colour = mix(colour, PALE_GROUND[theme] * 0.96, 0.6 * smoothstep(-0.14, -0.08, depth + 0.06 * (fine.x - 0.5)) * step(0.22, ground.road));

  float shoal = smoothstep(-0.2, 0.15, ground.ford - depth + 0.22 + 0.1 * (fine.y - 0.5));
  vec3 water = mix(BANK_WATER[theme], OPEN_WATER[theme], smoothstep(0.0, 0.36, depth + 0.08 * (fine.x - 0.5)));
  water = mix(water * (0.97 + 0.06 * medium.x), SHALLOWS[theme], 0.85 * shoal);
  float ripples = 0.55 * stroke(depth - 0.085, 0.8) * smoothstep(0.25, 0.45, medium.z) +
                  0.38 * stroke(depth - 0.19, 0.7) * smoothstep(0.45, 0.6, fine.w);
  water = paintStones(mix(water, RGB(56, 102, 118), ripples * (1.0 - 0.8 * shoal)), p, ground);

  if (theme == WINTER) water = paintFloes(water, p, depth);
  colour = mix(colour, water, inside(-depth));
  colour = mix(colour, RGB(44, 66, 72), 0.85 * stroke(depth, 1.25) * (1.0 - 0.7 * shoal));
  if (theme != FEN) return colour;

  // Reeds stand in a fen's shallows.
  vec2 square = floor(p / 0.46);
  vec4 clump = luck(square + 77.0);
  vec2 root = (square + vec2(0.35 + 0.3 * clump.x, 0.75 + 0.15 * clump.y)) * 0.46;
  return clump.z > 0.35 && linesAt(root).z > -0.1 ? paintReeds(colour, p - root, clump) : colour;
}
