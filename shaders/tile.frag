// One tile of the map. This follows common.glsl and the files for each kind of ground.
out vec4 fragment;

void main() {
  vec2 p = tileCorner + gl_FragCoord.xy * pixel;
  vec4 broad = noise(turned(p, 0.5) * 0.27);
  vec4 medium = noise(turned(p, 1.1) * 1.15 + 40.0);
  vec4 fine = noise(turned(p, 2.0) * 4.6 + 80.0);
  // An unsteady hand. With the smoothing of the baked outlines, it stays within the fifth of a cell that F4 allows.
  vec2 drawn = p + 0.06 * (medium.zw - 0.5) + 0.025 * (fine.xy - 0.5);
  Ground ground = groundAt(drawn);

  vec3 paper = paintPaper(broad, medium);
  vec3 colour = paintFields(paper, drawn, ground, fine);
  colour = paintHill(colour, drawn, ground.hill, medium);
  colour = paintRough(colour, p, ground.rough, fine);
  colour = paintTufts(colour, p, ground);
  colour = paintWoodsFloor(colour, ground.woods);
  colour = paintFlags(colour, p, ground.flags, fine);
  colour = paintRoad(colour, ground.road, fine);
  colour = paintWater(colour, p, ground, medium, fine);
  colour = paintGrid(colour, p);
  colour = paintBridge(colour, p, groundAt(p));
  colour = paintEarthwork(colour, drawn, ground.earthwork);
  colour = paintCliff(colour, p, ground.cliff, medium);
  colour = paintWall(colour, p, medium);
  colour = paintHedge(colour, p, ground.hedge);
  colour = paintBuilding(colour, p, fine);
  colour = paintTrees(colour, p, ground.woods);

  // Beyond the board the country fades into open fields, before what was baked runs out.
  vec2 inBaked = onField(p) - bakedBounds.xy;
  vec2 toEdge = min(inBaked, bakedBounds.zw - inBaked);
  Ground open = Ground(-1.0, -1.0, -1.0, -1.0, 9.0, 9.0, 9.0, -1.0, 9.0, 9.0, -1.0, -1.0);
  float far = 1.0 - smoothstep(0.6, 2.0, min(toEdge.x, toEdge.y) + 0.5 * (medium.x - 0.5));
  if (far > 0.0) colour = mix(colour, theme == UNDERGROUND ? DARKNESS : paintTufts(paintFields(paper, drawn, open, fine), p, open), far);

  if (theme == FEN) colour = mix(colour, RGB(214, 216, 214), 0.3 * smoothstep(0.55, 0.85, noise(p * vec2(0.22, 0.9) + 9.0).z));

  float grain = luck(floor(p / nib * 0.8)).w;
  fragment = vec4(colour * (0.975 + 0.022 * grain + 0.028 * fine.w), 1.0);
}
