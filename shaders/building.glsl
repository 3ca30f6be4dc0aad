// One hipped roof over several cells, on a trodden yard: tiles for a building, and thatch for a house that can be entered.

float toBox(vec2 q, vec2 halfSize) { return max(abs(q.x) - halfSize.x, abs(q.y) - halfSize.y); }

// `q` and `shadowward` are on the roof's own axes, with x along its ridge.
vec3 paintRoof(vec3 colour, vec2 q, vec2 shadowward, vec2 halfSize, bool thatched) {
  colour *= 1.0 - 0.28 * inside(toBox(q - 0.17 * shadowward, halfSize));

  vec2 toEaves = halfSize - abs(q);
  float hip = toEaves.y - 1.2 * toEaves.x;  // Positive on the two end faces.
  vec2 facing = hip > 0.0 ? vec2(sign(q.x), 0.0) : vec2(0.0, sign(q.y));
  float light = 0.5 - 0.55 * dot(facing, shadowward);
  vec2 slope = hip > 0.0 ? vec2(q.y, toEaves.x) : vec2(q.x, toEaves.y);

  vec3 roof = mix(RGB(158, 78, 54), RGB(218, 138, 98), light);
  float seams = 0.3 * max(stroke(toStripe(slope.y, 0.14), 0.7), stroke(toStripe(slope.x + 0.09 * floor(slope.y / 0.14), 0.18), 0.6));
  if (thatched) {
    roof = mix(RGB(176, 140, 72), RGB(238, 210, 136), light);
    seams = 0.4 * stroke(toStripe(slope.x, 0.07), 0.6) * step(0.45, noise(slope * vec2(14.0, 3.0)).x);
  }
  if (theme == WINTER) roof = mix(roof, mix(RGB(200, 210, 232), RGB(250, 251, 252), light), inside(0.2 - slope.y));

  float ridge = hip > 0.0 ? 0.0 : stroke(q.y, 1.2);
  roof = mix(roof, INK, 0.75 * max(max(seams, ridge), stroke(0.64 * hip, 0.9)));

  float chimney = toBox(q - vec2(0.4, 0.35) * halfSize, vec2(0.08));
  if (halfSize.x > 0.8) roof = mix(mix(roof, RGB(206, 198, 184), inside(chimney)), INK, max(stroke(chimney, 1.0), inside(chimney + 0.045)));

  float away = toBox(q, halfSize);
  return mix(mix(colour, roof, inside(away)), INK, 0.95 * stroke(away, 1.4));
}

vec3 paintBuilding(vec3 colour, vec2 p, vec4 fine) {
  vec2 size = vec2(textureSize(roofTexture, 0));
  vec2 texel = clamp(floor((onField(p) - bakedBounds.xy) / bakedBounds.zw * size), vec2(0.0), size - 1.0);
  vec4 roof = texelFetch(roofTexture, ivec2(texel), 0);
  if (roof.z == 0.0) return colour;

  vec2 q = onField(p) - (bakedBounds.xy + (texel + 0.5) / size * bakedBounds.zw + roof.xy);
  vec2 halfSize = abs(roof.zw);
  colour = mix(colour, RGB(214, 192, 150) * ROAD_TINT[theme], 0.6 * smoothstep(0.36, 0.24, toBox(q, halfSize) + 0.12 * fine.x));

  vec2 shadowward = onField(SHADOWWARD);
  if (halfSize.y > halfSize.x) return paintRoof(colour, q.yx, shadowward.yx, halfSize.yx, roof.z < 0.0);
  return paintRoof(colour, q, shadowward, halfSize, roof.z < 0.0);
}
