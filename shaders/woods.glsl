// Woods: scalloped, inked crowns, drawn from back to front over a green wash.

vec3 paintWoodsFloor(vec3 colour, float depth) {
  vec3 moss = WOODS_FLOOR[theme] * mix(vec3(1.0), RGB(188, 208, 205), smoothstep(0.0, 0.6, depth));
  return mix(colour, moss, smoothstep(-0.03, 0.02, depth) * (0.68 + 0.25 * smoothstep(0.1, 0.5, depth)));
}

// Three tiers of boughs, with snow on the side that has the light.
vec3 paintPine(vec3 colour, vec2 q, vec4 tree) {
  float size = 0.24 + 0.07 * tree.z;
  colour *= mix(vec3(1.0), RGB(196, 204, 228), inside(length((q - vec2(0.1, size)) * vec2(1.0, 2.6)) - 0.7 * size));

  float down = (q.y / size + 1.3) / 2.3;
  float tier = fract(down * 3.0);
  float away = max(abs(q.x) - size * (0.52 * down + 0.26 * tier), max(-down, down - 1.0) * size);
  bool snowy = theme == WINTER && tier < 0.5 && q.x < 0.03;
  vec3 needles = snowy ? RGB(240, 246, 250) : mix(RGB(44, 88, 78), RGB(86, 128, 98), 0.5 * tree.w + step(q.x, 0.0) * 0.5);
  return mix(mix(colour, needles, inside(away)), RGB(28, 44, 42), 0.85 * stroke(away, 0.9));
}

vec3 paintTree(vec3 colour, vec2 q, vec4 tree) {
  if (theme == WINTER || (theme == FOREST && tree.w < 0.3)) return paintPine(colour, q, tree);
  float radius = 0.19 + 0.08 * tree.z;
  colour *= 1.0 - 0.2 * inside(length((q - vec2(0.08, 1.1 * radius)) * vec2(1.0, 2.2)) - 0.9 * radius);
  colour = mix(colour, INK, 0.9 * stroke(toSegment(q, vec2(0.0), vec2(0.0, 1.3 * radius)), 1.7));

  float scallop = abs(sin(3.5 * atan(q.y, q.x) + 6.0 * tree.x));
  float away = length(q) - radius * (0.87 + 0.15 * scallop);
  vec3 leaf = tree.w > 0.93 ? RGB(196, 180, 112) : LEAF[theme] * mix(vec3(1.0), vec3(1.34, 1.2, 1.17), tree.w);
  float fromLight = length(q / radius + 0.48 * SHADOWWARD) - 0.1 * scallop;
  leaf *= mix(1.11, 1.0, smoothstep(0.1, 0.6, fromLight));
  leaf *= mix(vec3(1.0), RGB(178, 196, 190), smoothstep(0.82, 0.9, fromLight));
  return mix(mix(colour, leaf, inside(away)), RGB(42, 50, 30), 0.85 * stroke(away, 1.0));
}

vec3 paintTrees(vec3 colour, vec2 p, float depth) {
  if (depth < -0.45) return colour;
  const vec2 spacing = vec2(0.48, 0.38);
  for (int i = 0; i < 9; ++i) {
    float row = floor(p.y / spacing.y) + float(i / 3 - 1);
    float stagger = 0.5 * mod(row, 2.0);
    vec2 square = vec2(floor(p.x / spacing.x - stagger) + float(i % 3 - 1), row);
    vec4 tree = luck(square + 111.0);
    vec2 centre = (square + vec2(0.22 + stagger, 0.15) + 0.55 * tree.xy) * spacing;
    if (distance(p, centre) < 0.47 && areasAt(centre).x > 0.07) colour = paintTree(colour, p - centre, tree);
  }
  return colour;
}
