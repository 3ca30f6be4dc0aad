// Cliffs, as faceted faces round a bare top; and earthworks, as a hatched bank with a row of stakes.

// Underground: patches of hatching at the rock's face, and darkness behind them.
vec3 paintRock(vec3 colour, vec2 p, float depth, vec4 medium) {
  vec2 square = floor(turned(p, 0.5) / 0.42 + 0.7 * medium.xy);
  float hatch = stroke(toStripe(turned(p, 3.14 * luck(square + 60.0).x).x, 0.1), 1.1);
  vec3 rock = mix(mix(RGB(150, 140, 124), INK, 0.8 * hatch), DARKNESS, smoothstep(0.25, 0.95, depth + 0.4 * (medium.z - 0.5)));

  // Beside masonry, the rock comes right up to the wall.
  float face = 0.06 * (medium.w - 0.5) - depth - 0.45 * smoothstep(0.7, 0.62, worksAt(p).x);
  return mix(mix(colour, rock, inside(face)), INK, 0.9 * stroke(face, 1.5));
}

vec3 paintCliff(vec3 colour, vec2 p, float depth, vec4 medium) {
  if (theme == UNDERGROUND) return paintRock(colour, p, depth, medium);
  if (depth < -0.6) return colour;
  colour *= 1.0 - 0.22 * smoothstep(-0.12, 0.06, worksAt(p - 0.22 * SHADOWWARD).w);

  const vec2 reach = vec2(0.25, 0.0);
  vec2 inwards = vec2(worksAt(p + reach).w - worksAt(p - reach).w, worksAt(p + reach.yx).w - worksAt(p - reach.yx).w) + 1e-4;
  float along = alongLine(p, inwards) + 0.12 * medium.x;
  vec4 facet = luck(vec2(floor(along / 0.24 + 0.5), 13.0));

  bool cold = theme == WINTER;
  float light = 0.45 + 0.35 * dot(normalize(inwards), SHADOWWARD) + 0.5 * (facet.x - 0.5);
  vec3 rock = mix(cold ? RGB(78, 86, 108) : RGB(112, 88, 70), cold ? RGB(176, 172, 168) : RGB(204, 180, 146), light);
  rock = mix(rock, INK, 0.55 * stroke(toStripe(along + 0.12, 0.24), 0.8));

  float brink = 0.5 + 0.14 * facet.y - depth;
  rock = mix(rock, mix(DEEP_GROUND[theme], STONY[theme], 0.4 + 0.5 * medium.y), inside(brink));
  rock = mix(rock, INK, 0.8 * stroke(brink, 1.0));

  float foot = 0.07 * (facet.z - 0.5) - depth;
  return mix(mix(colour, rock, inside(foot)), INK, 0.9 * stroke(foot, 1.3));
}

vec3 paintEarthwork(vec3 colour, vec2 p, float fromMiddle) {
  const float halfWidth = 0.34;
  if (fromMiddle > halfWidth + 0.1) return colour;

  const vec2 reach = vec2(0.1, 0.0);
  vec2 outwards = vec2(worksAt(p + reach).y - worksAt(p - reach).y, worksAt(p + reach.yx).y - worksAt(p - reach.yx).y);
  float along = alongLine(p, outwards);

  vec3 earth = mix(RGB(196, 160, 110), RGB(134, 98, 62), clamp(0.5 + 2.5 * dot(outwards, SHADOWWARD), 0.0, 1.0));
  earth = mix(earth, INK, 0.55 * stroke(toStripe(along, 0.1), 1.4 - 3.0 * fromMiddle) * step(0.1, fromMiddle));
  colour = mix(colour, earth, inside(fromMiddle - halfWidth));
  colour = mix(colour, INK, 0.5 * stroke(fromMiddle - halfWidth, 0.8));

  float stake = length(vec2(toStripe(along, 0.16), fromMiddle)) - 0.075;
  return mix(mix(colour, RGB(214, 178, 120), inside(stake)), INK, 0.9 * stroke(stake, 0.9));
}
