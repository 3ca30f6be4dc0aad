// Hedges: a chain of small dark bushes with a shadow.

vec3 paintHedge(vec3 colour, vec2 p, float fromMiddle) {
  if (fromMiddle > 0.4) return colour;
  colour *= 1.0 - 0.2 * smoothstep(0.18, 0.1, linesAt(p - 0.11 * SHADOWWARD).y);
  colour = mix(colour, RGB(70, 96, 56), inside(fromMiddle - 0.08));
  const float spacing = 0.18;
  for (int i = 0; i < 9; ++i) {
    vec2 square = floor(p / spacing) + vec2(i % 3 - 1, i / 3 - 1);
    vec4 bush = luck(square + 200.0);
    vec2 centre = (square + 0.25 + 0.5 * bush.xy) * spacing;
    if (linesAt(centre).y > 0.115) continue;
    float away = distance(p, centre) - 0.09 - 0.035 * bush.z;
    vec3 leaf = mix(RGB(140, 162, 94), RGB(74, 104, 60), smoothstep(-0.08, 0.1, dot(p - centre, SHADOWWARD)));
    colour = mix(mix(colour, leaf, inside(away)), RGB(38, 48, 28), 0.75 * stroke(away, 0.8));
  }
  return colour;
}
