// Roads: a pale band with uneven edges and broken ruts.

vec3 paintRoad(vec3 colour, float fromMiddle, vec4 fine) {
  float away = fromMiddle - 0.2;
  colour *= 1.0 - 0.06 * smoothstep(0.25, 0.0, away);
  vec3 dust = mix(RGB(243, 226, 184), RGB(226, 199, 146), 0.5 * fine.y + 0.45 * smoothstep(-0.13, 0.0, away));
  colour = mix(colour, dust, inside(away));
  colour = mix(colour, RGB(110, 78, 44), stroke(away, 1.0) * (0.35 + 0.5 * smoothstep(0.2, 0.55, fine.z)));
  return mix(colour, RGB(150, 116, 70), 0.32 * stroke(fromMiddle - 0.085, 0.7) * smoothstep(0.45, 0.65, fine.w));
}
