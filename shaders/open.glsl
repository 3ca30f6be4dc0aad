// Open ground: mottled paper, washed fields, and tufts of grass.

// 1 well away from every other kind of ground.
float openness(Ground ground) {
  return smoothstep(-0.15, -0.6, max(max(ground.woods, ground.rough), max(max(ground.hill, ground.cliff), ground.water + 0.1)));
}

vec3 paintPaper(vec4 broad, vec4 medium) {
  vec3 paper = mix(PALE_GROUND[theme], DEEP_GROUND[theme], smoothstep(0.15, 0.85, 0.65 * broad.x + 0.35 * medium.x));
  float sage = smoothstep(0.3, 0.75, 0.8 * broad.y + 0.2 * medium.y);
  return paper * mix(vec3(1.0), GROUND_WASH[theme], 0.8 * sage);
}

vec3 paintFields(vec3 colour, vec2 p, Ground ground, vec4 fine) {
  if (theme != FARMLAND) return colour;

  const vec2 size = vec2(3.4, 2.2);
  vec2 plan = turned(p, -0.38) / size;
  plan.x += 4.0 * luck(vec2(7.0, floor(plan.y))).x;  // Each row of fields starts somewhere new.
  vec4 field = luck(floor(plan) + 90.0);
  vec2 within = fract(plan) * size;
  float border = min(min(within.x, size.x - within.x), min(within.y, size.y - within.y)) + 0.07 * (fine.x - 0.5);
  float sown = step(0.4, field.x) * smoothstep(0.05, 0.1, border) * openness(ground);

  // Watercolour gathers at the edge of a wash.
  float wash = 0.42 + 0.3 * smoothstep(0.4, 0.05, border) + 0.15 * fine.y;
  colour *= mix(vec3(1.0), field.y > 0.5 ? RGB(253, 240, 208) : RGB(230, 238, 212), sown * wash);
  float furrow = stroke(toStripe(field.z > 0.5 ? within.x : within.y, 0.18), 0.8);
  return mix(colour, RGB(140, 112, 62), 0.19 * sown * step(0.55, field.w) * furrow * smoothstep(0.2, 0.6, fine.z));
}

// A few small things on open ground: grass, or whatever the theme has in its place.
vec3 paintTufts(vec3 colour, vec2 p, Ground ground) {
  const float spacing = 0.85;
  vec2 square = floor(p / spacing);
  vec4 tuft = luck(square + 31.0);
  if (tuft.z < 0.62 || ground.road < 0.45 || ground.hedge < 0.35 || openness(ground) < 0.5) return colour;

  vec2 q = p - (square + 0.25 + 0.5 * tuft.xy) * spacing;
  if (theme == UNDERGROUND) return tuft.w > 0.7 ? paintFallenStone(colour, 1.6 * q, tuft) : colour;
  if (theme == WINTER) return paintDrift(colour, q);
  if (theme == DRY_HILLS && tuft.w > 0.5) return paintScrub(colour, q, tuft);
  if (theme == RUINS && tuft.w > 0.8) return paintFallenStone(colour, q, tuft);
  if (theme == FOREST && tuft.w > 0.6) return paintFern(colour, q);
  if (theme == FEN && tuft.w > 0.5) return paintReeds(colour, q, tuft);

  q.x = abs(q.x);
  float blade = min(toSegment(q, vec2(0.0), vec2(0.0, -0.12)), toSegment(q, vec2(0.04, 0.0), vec2(0.09, -0.08)));
  return mix(colour, RGB(92, 102, 54), 0.55 * stroke(blade, 0.85));
}

vec3 paintGrid(vec3 colour, vec2 p) {
  vec2 q = abs(onField(p - cellCentre(p)));
  return mix(colour, INK, gridInk * stroke(0.5 - max(q.x, 0.5 * q.x + ROW * q.y), 0.9));
}
