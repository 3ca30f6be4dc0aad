// Hills: an ochre wash, a crest line, and two rows of hachures that taper downhill.

vec2 uphillAt(vec2 p) {
  const vec2 reach = vec2(0.25, 0.0);
  return vec2(areasAt(p + reach).z - areasAt(p - reach).z, areasAt(p + reach.yx).z - areasAt(p - reach.yx).z) * 2.0;
}

// A coordinate that runs along the contours and is constant down a slope.
float alongContour(vec2 p, float depth, vec2 uphill, float level) {
  vec2 onContour = p + normalize(uphill) * (level - depth) / max(length(uphill), 0.6);
  vec2 there = uphillAt(onContour);
  // Measure along the nearest of twelve fixed directions, so that neighbouring pixels agree.
  float heading = floor(atan(there.y, there.x) * 1.909859 + 0.5) / 1.909859;
  return dot(onContour, vec2(-sin(heading), cos(heading)));
}

vec3 paintHill(vec3 colour, vec2 p, float depth, vec4 medium) {
  if (depth < -0.2) return colour;
  const float crest = 0.68;
  vec2 uphill = uphillAt(p) + 1e-4;
  float slope = smoothstep(-0.15, 0.15, depth) * smoothstep(crest + 0.25, crest - 0.1, depth);
  float shade = -dot(uphill, SHADOWWARD) * slope;

  colour = mix(colour, HILL[theme] * (1.0 + 0.05 * medium.z), 0.85 * smoothstep(-0.12, 0.12, depth));
  colour = mix(colour, HILL[theme] * 1.01, 0.6 * smoothstep(crest - 0.05, crest + 0.4, depth));
  colour *= mix(vec3(1.0), theme == WINTER ? RGB(186, 196, 222) : RGB(208, 192, 172), clamp(0.75 * shade, 0.0, 0.75));
  colour = mix(colour, min(HILL[theme] * 1.16, 1.0), clamp(-0.45 * shade, 0.0, 0.45));

  vec3 sepia = theme == WINTER ? RGB(84, 98, 134) : RGB(112, 76, 40);
  if (depth > -0.05 && depth < crest) {
    bool upper = depth > 0.3;
    float height = upper ? (depth - 0.3) / (crest - 0.3) : (depth + 0.05) / 0.35;
    float spacing = max(0.115, 3.6 * nib);
    float along = alongContour(p, depth, uphill, upper ? 0.45 : 0.15) + (upper ? 0.0 : 0.5 * spacing);
    float foot = 0.35 * luck(vec2(floor(along / spacing), upper ? 3.0 : 9.0)).x;
    float nibs = (upper ? 0.7 + 0.8 * height : 0.25 + 0.75 * height) * (1.0 + 0.45 * clamp(shade, -0.5, 1.0));
    float ink = stroke(toStripe(along, spacing), nibs) * smoothstep(foot, foot + 0.15, height);
    colour = mix(colour, sepia, ink * (upper ? 0.66 : 0.48) * smoothstep(0.2, 0.45, length(uphill)));
  }
  return mix(colour, sepia, 0.5 * stroke((depth - crest) / max(length(uphill), 0.15), 0.9));
}
