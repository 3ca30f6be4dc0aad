// Rough ground: a grey-brown wash, stippled, with angular boulders.

vec3 paintBoulder(vec3 colour, vec2 q, vec4 rock) {
  float size = 0.055 + 0.075 * rock.z;
  // A squat pentagon with a flat foot.
  float corner = mod(atan(q.y, q.x) + 6.0 * rock.x, 1.2566) - 0.6283;
  float away = max(length(q * vec2(0.85, 1.1)) * cos(corner) - 0.85 * size, q.y - 0.6 * size);
  colour *= 1.0 - 0.2 * inside(length((q - vec2(0.04, 0.55 * size)) * vec2(0.7, 1.8)) - size);
  vec3 face = dot(q, SHADOWWARD) > 0.1 * size ? RGB(162, 150, 128) : RGB(228, 218, 195);
  return mix(mix(colour, face, inside(away)), INK, 0.8 * stroke(away, 0.85));
}

vec3 paintRough(vec3 colour, vec2 p, float depth, vec4 fine) {
  if (depth < -0.15) return colour;
  float wash = smoothstep(-0.03, 0.03, depth) * (0.6 + 0.25 * smoothstep(0.35, 0.0, depth));
  colour = mix(colour, STONY[theme] * (0.96 + 0.08 * fine.x), wash);

  vec2 square = floor(p / 0.12);
  vec4 speck = luck(square);
  float dotted = step(speck.z, 0.42 * smoothstep(-0.15, 0.15, depth));
  colour = mix(colour, INK, 0.55 * dotted * inside(distance(p, (square + 0.25 + 0.5 * speck.xy) * 0.12) - 0.013));

  const float spacing = 0.46;
  square = floor(p / spacing);
  vec4 rock = luck(square + 140.0);
  vec2 centre = (square + 0.33 + 0.34 * rock.xy) * spacing;
  return rock.w > 0.3 && areasAt(centre).y > 0.08 ? paintBoulder(colour, p - centre, rock) : colour;
}
