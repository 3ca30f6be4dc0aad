// Roads: a pale band with uneven edges and broken ruts.

vec3 paintRoad(vec3 colour, float fromMiddle, vec4 fine) {
  float away = fromMiddle - 0.2;
  colour *= 1.0 - 0.06 * smoothstep(0.25, 0.0, away);
  vec3 dust = mix(RGB(243, 226, 184), RGB(226, 199, 146), 0.5 * fine.y + 0.45 * smoothstep(-0.13, 0.0, away));
  colour = mix(colour, dust * ROAD_TINT[theme], inside(away));
  colour = mix(colour, RGB(110, 78, 44), stroke(away, 1.0) * (0.35 + 0.5 * smoothstep(0.2, 0.55, fine.z)));
  return mix(colour, RGB(150, 116, 70), 0.32 * stroke(fromMiddle - 0.085, 0.7) * smoothstep(0.45, 0.65, fine.w));
}

// Planks between two rails, and their shadow on the water.
vec3 paintBridge(vec3 colour, vec2 p, Ground ground) {
  const float halfWidth = 0.33;
  // A road need not run through the middle of the bridge's cell, so the planks also cover any water just beside it.
  float within = max(ground.bridge + 0.1, min(ground.water + 0.2, ground.bridge + 0.5));
  if (within < -0.02 || ground.road > halfWidth + 0.2) return colour;
  colour *= 1.0 - 0.25 * inside(linesAt(p - 0.1 * SHADOWWARD).x - halfWidth);

  const vec2 reach = vec2(0.1, 0.0);
  vec2 outwards = vec2(linesAt(p + reach).x - linesAt(p - reach).x, linesAt(p + reach.yx).x - linesAt(p - reach.yx).x);
  float along = alongLine(p, outwards);
  vec3 wood = mix(RGB(168, 126, 78), RGB(208, 170, 116), luck(vec2(floor(along / 0.15 + 0.5), 5.0)).x);
  wood = mix(wood, INK, 0.6 * stroke(toStripe(along, 0.15), 0.8));
  wood = mix(wood, RGB(104, 72, 42), inside(halfWidth - 0.07 - ground.road));

  float away = max(ground.road - halfWidth, -within);
  return mix(mix(colour, wood, inside(away)), INK, 0.9 * stroke(away, 1.1));
}
