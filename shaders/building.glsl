// Buildings: a hipped terracotta roof, sometimes with a wing, on a trodden yard.

float toBox(vec2 q, vec2 halfSize) { return max(abs(q.x) - halfSize.x, abs(q.y) - halfSize.y); }

vec3 paintRoof(vec3 colour, vec2 fromCentre, float angle, vec2 halfSize) {
  vec2 q = turned(fromCentre, angle);
  vec2 shadowward = turned(SHADOWWARD, angle);
  colour *= 1.0 - 0.27 * inside(toBox(q - 0.1 * shadowward, halfSize));

  vec2 toEaves = halfSize - abs(q);
  float hip = toEaves.y - 1.4 * toEaves.x;  // Positive on the two end faces.
  vec2 facing = hip > 0.0 ? vec2(sign(q.x), 0.0) : vec2(0.0, sign(q.y));
  vec3 tiles = mix(RGB(158, 78, 54), RGB(218, 138, 98), 0.5 - 0.55 * dot(facing, shadowward));
  float seams = hip > 0.0 ? 0.0 : max(0.28 * stroke(toStripe(q.x, 0.08), 0.6), stroke(q.y, 0.9));
  tiles = mix(tiles, INK, 0.7 * max(seams, stroke(0.58 * hip, 0.7)));
  float away = toBox(q, halfSize);
  return mix(mix(colour, tiles, inside(away)), INK, 0.95 * stroke(away, 1.15));
}

vec3 paintBuilding(vec3 colour, vec2 p, vec4 fine) {
  vec2 centre = cellCentre(p);
  if (linesAt(centre).w < 0.5) return colour;
  vec4 house = luck(onField(centre) * vec2(2.0, 1.0 / ROW) + 17.0);
  vec2 q = p - centre;
  colour = mix(colour, RGB(214, 192, 150), 0.65 * smoothstep(0.5, 0.44, length(q) + 0.05 * fine.x));
  float angle = (house.x - 0.5) + (house.y > 0.7 ? 1.5708 : 0.0);
  if (house.z > 0.45) colour = paintRoof(colour, q - turned(vec2(0.13, 0.17), -angle), angle + 1.5708, vec2(0.2, 0.13));
  return paintRoof(colour, q, angle, vec2(0.37, 0.21));
}
