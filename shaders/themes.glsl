// What differs from theme to theme: its colours, and the small furniture of its open ground.

uniform int theme;

// In the order of `Theme`, as is each table.
const int FARMLAND = 0;
const int FOREST = 1;
const int FEN = 2;
const int WINTER = 3;
const int DRY_HILLS = 4;
const int RUINS = 5;
const int UNDERGROUND = 6;

#define BY_THEME(name) const vec3 name[7] = vec3[7]

BY_THEME(PALE_GROUND)(RGB(245, 236, 211), RGB(196, 210, 150), RGB(176, 182, 138), RGB(250, 251, 252), RGB(242, 212, 158), RGB(222, 226, 188), RGB(222, 208, 180));
BY_THEME(DEEP_GROUND)(RGB(233, 219, 184), RGB(164, 186, 124), RGB(146, 156, 118), RGB(224, 230, 244), RGB(226, 182, 124), RGB(202, 208, 166), RGB(202, 186, 156));
BY_THEME(GROUND_WASH)(RGB(229, 239, 218), RGB(232, 232, 204), RGB(238, 226, 216), RGB(238, 243, 254), RGB(250, 234, 216), RGB(232, 243, 226), RGB(240, 238, 230));
BY_THEME(HILL)(RGB(226, 205, 156), RGB(198, 194, 136), RGB(186, 178, 130), RGB(232, 236, 244), RGB(214, 158, 102), RGB(214, 206, 160), RGB(206, 190, 156));
BY_THEME(STONY)(RGB(203, 188, 156), RGB(172, 172, 140), RGB(150, 142, 116), RGB(198, 202, 214), RGB(196, 160, 122), RGB(196, 192, 172), RGB(188, 178, 160));
BY_THEME(WOODS_FLOOR)(RGB(174, 184, 132), RGB(122, 152, 102), RGB(120, 136, 104), RGB(214, 224, 234), RGB(198, 184, 124), RGB(164, 182, 130), RGB(170, 176, 140));
BY_THEME(LEAF)(RGB(122, 150, 104), RGB(80, 124, 80), RGB(92, 118, 98), RGB(70, 110, 96), RGB(132, 140, 100), RGB(108, 146, 98), RGB(140, 150, 120));
BY_THEME(ROAD_TINT)(RGB(255, 255, 255), RGB(236, 228, 220), RGB(216, 214, 214), vec3(0.9, 0.95, 1.14), vec3(1.02, 1.04, 1.1), RGB(250, 250, 250), RGB(240, 240, 240));
BY_THEME(BANK_WATER)(RGB(112, 158, 165), RGB(84, 136, 144), RGB(78, 86, 110), RGB(84, 124, 158), RGB(88, 156, 164), RGB(104, 156, 170), RGB(40, 112, 128));
BY_THEME(OPEN_WATER)(RGB(166, 198, 194), RGB(134, 176, 174), RGB(108, 116, 142), RGB(120, 162, 190), RGB(140, 196, 190), RGB(156, 196, 200), RGB(70, 156, 166));
BY_THEME(SHALLOWS)(RGB(198, 213, 194), RGB(176, 198, 176), RGB(216, 188, 160), RGB(206, 228, 236), RGB(204, 212, 182), RGB(192, 212, 198), RGB(140, 190, 186));

// Each of these draws one thing, at `q` from its foot.

vec3 paintDrift(vec3 colour, vec2 q) {
  float crest = q.y - 2.0 * q.x * q.x + 0.03;
  return mix(colour, RGB(150, 166, 204), 0.6 * stroke(crest, 1.1) * smoothstep(0.2, 0.08, abs(q.x)));
}

vec3 paintScrub(vec3 colour, vec2 q, vec4 bush) {
  float away = length(q * vec2(1.0, 1.3)) - (0.07 + 0.04 * bush.x) * (0.8 + 0.3 * abs(sin(4.0 * atan(q.y, q.x))));
  colour *= 1.0 - 0.18 * inside(length((q - vec2(0.04, 0.05)) * vec2(1.0, 1.8)) - 0.1);
  return mix(mix(colour, RGB(146, 144, 92), inside(away)), INK, 0.6 * stroke(away, 0.7));
}

vec3 paintFallenStone(vec3 colour, vec2 q, vec4 stone) {
  vec2 corner = abs(turned(q, 3.0 * stone.x)) - vec2(0.11, 0.06);
  float away = max(corner.x, corner.y);
  colour *= 1.0 - 0.2 * inside(length(q - 0.05 * SHADOWWARD) - 0.1);
  return mix(mix(colour, RGB(222, 216, 200), inside(away)), INK, 0.75 * stroke(away, 0.8));
}

vec3 paintFern(vec3 colour, vec2 q) {
  q.x = abs(q.x);
  float frond = min(toSegment(q, vec2(0.0), vec2(0.0, -0.18)),
                    min(toSegment(q, vec2(0.0), vec2(0.1, -0.14)), toSegment(q, vec2(0.0), vec2(0.17, -0.05))));
  return mix(colour, RGB(70, 116, 62), 0.75 * inside(frond - 0.014 - 0.012 * sin(length(q) * 120.0)));
}

vec3 paintReeds(vec3 colour, vec2 q, vec4 clump) {
  for (int i = 0; i < 3; ++i) {
    vec2 foot = vec2(0.05 * float(i - 1), 0.0);
    vec2 tip = vec2(0.1 * float(i - 1), -0.14 - 0.07 * clump[i]);
    colour = mix(colour, RGB(58, 66, 36), 0.9 * stroke(toSegment(q, foot, tip), 0.9));
    colour = mix(colour, RGB(92, 56, 34), inside(toSegment(q, tip, mix(foot, tip, 1.3)) - 0.016));
  }
  return colour;
}

// Broken ice, which lies thickest by the bank.
vec3 paintFloes(vec3 water, vec2 p, float depth) {
  float away = 0.5 + 0.6 * depth - noise(p * 3.1 + 17.0).y;
  return mix(water, RGB(232, 242, 248), 0.85 * inside(0.25 * away));
}
