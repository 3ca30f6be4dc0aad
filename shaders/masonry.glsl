// Stone: flagged floors, and walls of two courses of blocks.

vec3 paintFlags(vec3 colour, vec2 p, float depth, vec4 fine) {
  if (depth < -0.2) return colour;

  const vec2 size = vec2(0.62, 0.44);
  vec2 plan = onField(p) / size;
  plan.x += 0.5 * floor(plan.y) + 0.3 * luck(vec2(3.0, floor(plan.y))).x;
  vec4 slab = luck(floor(plan) + 150.0);
  vec2 toJoint = (0.5 - abs(fract(plan) - 0.5)) * size;

  vec3 stone = mix(RGB(234, 226, 206), RGB(212, 202, 182), slab.x) * (0.98 + 0.04 * fine.x);
  if (theme == RUINS && slab.y > 0.88) stone = mix(stone, DEEP_GROUND[RUINS], 0.8);
  stone = mix(stone, INK, 0.25 * stroke(min(toJoint.x, toJoint.y), 0.8));
  return mix(colour, stone, inside(-0.3 * depth));
}

vec3 paintWall(vec3 colour, vec2 p, vec4 medium) {
  const float halfThickness = 0.27;  // As `wallHalfThickness`.
  float fromMiddle = worksAt(p).x;
  if (fromMiddle > 0.65) return colour;
  colour *= 1.0 - 0.3 * inside(worksAt(p - 0.16 * SHADOWWARD).x - halfThickness);

  const vec2 reach = vec2(0.12, 0.0);
  vec2 outwards = vec2(worksAt(p + reach).x - worksAt(p - reach).x, worksAt(p + reach.yx).x - worksAt(p - reach.yx).x);
  float course = step(0.0, dot(outwards, SHADOWWARD));
  float along = alongLine(p, outwards) + 0.21 * course;
  vec4 block = luck(vec2(floor(along / 0.42 + 0.5), 21.0 + course) + floor(p.yx / 3.0));

  vec3 stone = mix(RGB(214, 204, 184), RGB(160, 150, 132), 0.55 * block.x + 0.4 * course);
  if (theme == RUINS) stone = mix(stone, RGB(124, 152, 92), 0.75 * smoothstep(0.68, 0.78, medium.y));
  if (theme == WINTER) stone = mix(stone, RGB(240, 244, 250), 0.8 * smoothstep(0.5, 0.6, medium.y));
  stone = mix(stone, INK, 0.6 * max(stroke(toStripe(along + 0.21, 0.42), 0.8), inside(fromMiddle - 0.045) * 0.6));

  float away = fromMiddle - halfThickness;
  return mix(mix(colour, stone, inside(away)), INK, 0.95 * stroke(away, 1.6));
}
