// What every kind of ground uses. Distances are in cells, x runs right and y down, and light comes from the top left.
precision highp float;
precision highp int;

uniform sampler2D areaTexture;
uniform sampler2D lineTexture;
uniform sampler2D workTexture;
uniform sampler2D roofTexture;
uniform sampler2D noiseTexture;
uniform vec4 bakedBounds;  // The corner and size of what the baked textures cover.
uniform vec2 tileCorner;
uniform vec2 east;         // The way that the field's rows run.
uniform float pixel;       // The width of a pixel.
uniform float nib;         // The width of a line of ink.
uniform float gridInk;

#define RGB(r, g, b) (vec3(r, g, b) / 255.0)
const vec3 INK = RGB(58, 44, 30);
const vec3 DARKNESS = RGB(14, 16, 18);
const vec2 SHADOWWARD = vec2(0.6, 0.8);
const float ROW = 0.8660254;

// How deep a place lies inside each kind of area (negative outside), and how far it is from each kind of line.
struct Ground {
  float woods, rough, hill, water;
  float road, hedge, ford, bridge;
  float wall, earthwork, flags, cliff;
};

// Between the picture and the field, whose x runs east and y south.
vec2 onField(vec2 p) { return vec2(dot(p, east), dot(p, vec2(-east.y, east.x))); }
vec2 inPicture(vec2 p) { return p.x * east + p.y * vec2(-east.y, east.x); }

vec4 areasAt(vec2 p) { return textureLod(areaTexture, (onField(p) - bakedBounds.xy) / bakedBounds.zw, 0.0); }
vec4 linesAt(vec2 p) { return textureLod(lineTexture, (onField(p) - bakedBounds.xy) / bakedBounds.zw, 0.0); }

vec4 worksAt(vec2 p) { return textureLod(workTexture, (onField(p) - bakedBounds.xy) / bakedBounds.zw, 0.0); }

Ground groundAt(vec2 p) {
  vec4 areas = areasAt(p);
  vec4 lines = linesAt(p);
  vec4 works = worksAt(p);
  return Ground(areas.x, areas.y, areas.z, areas.w, lines.x, lines.y, lines.z, lines.w, works.x, works.y, works.z, works.w);
}

// Four unrelated numbers from 0 to 1 for a point of the integer grid.
vec4 luck(vec2 grid) { return texelFetch(noiseTexture, ivec2(floor(grid + 0.5)) & 255, 0); }

// The same, eased between grid points.
vec4 noise(vec2 p) {
  vec2 part = fract(p);
  return textureLod(noiseTexture, (floor(p) + part * part * (3.0 - 2.0 * part) + 0.5) / 256.0, 0.0);
}

// How much of this pixel a shape covers, from the distance outside its edge.
float inside(float away) { return clamp(0.5 - away / pixel, 0.0, 1.0); }

// How much of this pixel a line of so many nibs covers, from the distance to its middle.
float stroke(float away, float nibs) {
  float width = nibs * nib;
  return inside(abs(away) - 0.5 * max(width, pixel)) * min(1.0, width / pixel);
}

float toSegment(vec2 p, vec2 from, vec2 to) {
  vec2 along = to - from;
  return distance(p, from + along * clamp(dot(p - from, along) / dot(along, along), 0.0, 1.0));
}

// The distance to the nearest of a set of evenly spaced lines.
float toStripe(float across, float spacing) { return (fract(across / spacing) - 0.5) * spacing; }

vec2 turned(vec2 p, float angle) { return mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * p; }

// How far a place is along a line whose distance grows this way. The nearest of twelve headings is taken, so that
// neighbouring pixels agree, and so do the two sides of the line.
float alongLine(vec2 p, vec2 outwards) {
  float heading = mod(floor(atan(outwards.y, outwards.x + 1e-6) * 1.909859 + 0.5), 6.0) / 1.909859;
  return dot(p, vec2(-sin(heading), cos(heading)));
}

vec2 cellCentre(vec2 place) {
  vec2 p = onField(place);
  vec2 period = vec2(1.0, 2.0 * ROW);
  vec2 even = floor(p / period + 0.5) * period;
  vec2 odd = (floor(p / period) + 0.5) * period;
  return inPicture(distance(p, even) < distance(p, odd) ? even : odd);
}
