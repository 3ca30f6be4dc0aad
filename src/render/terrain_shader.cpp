#include "render/terrain_shader.hpp"

#include <vector>

#include "core/embedded.hpp"
#include "core/random.hpp"
#include "render/baked_ground.hpp"

namespace mettle {
namespace {

void attach(GLuint program, GLenum kind, std::string source, std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) source += concat('\n', bytesOf(shaderFiles(), file));
  const GLuint shader = glCreateShader(kind);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error(concat("the terrain shader does not compile: ", log.data()));
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

Texture noiseTexture() {
  constexpr int side = 256;
  Random random(1);
  std::vector<std::uint32_t> texels(std::size_t{side} * side);
  for (std::uint32_t& texel : texels) texel = static_cast<std::uint32_t>(random.next());
  return {side, side, GL_RGBA8, texels.data(), GL_REPEAT};
}

}  // namespace

GroundTextures::GroundTextures(const Map& map) : source(map) {
  // On a large map even the planning is too much for a frame.
  chores.add([this] { plan(); });
}

void GroundTextures::plan() {
  const std::shared_ptr<const BakedGround> baked = planBaking(source, chores);
  bounds = Rect::at({-BakedGround::margin, -BakedGround::margin}, real(baked->width) / BakedGround::texelsPerCell,
                    real(baked->height) / BakedGround::texelsPerCell);

  const auto upload = [&](Texture& texture, const std::vector<BakedGround::Texel>& texels) {
    constexpr int rowsInAStep = 32;
    chores.add([baked, &texture] { texture = Texture(baked->width, baked->height, GL_RGBA16F, nullptr); });
    for (int row = 0; row < baked->height; row += rowsInAStep) {
      const int count = std::min(rowsInAStep, baked->height - row);
      chores.add([baked, &texture, &texels, row, count] {
        const BakedGround::Texel& first = texels.begin()[std::ptrdiff_t{row} * baked->width];
        texture.fillRows(row, count, baked->width, first.data());
      });
    }
  };
  upload(areas, baked->areas);
  upload(lines, baked->lines);
  upload(works, baked->works);
  upload(roofs, baked->roofs);
}

void TerrainShader::beginFrame(float secondsSinceLast) {
  // The card's time cannot be read, but a frame that came late after painting shows that it was too much.
  if (starved_ && painted_ > 0)
    ration_ = secondsSinceLast < 0.025F ? std::min(ration_ * 2, 32) : std::max(ration_ / 2, 2);
  painted_ = 0;
  baking_.reset();
  beganGround_ = starved_ = false;
  frames_ = std::min(frames_ + 1, 3);
}

bool TerrainShader::takeRation() {
  const bool granted = isPastFirstScreen() && painted_ < ration_;
  painted_ += static_cast<int>(granted);
  starved_ = starved_ || !granted;
  return granted;
}

std::shared_ptr<GroundTextures> TerrainShader::groundOf(const Map& map) {
  std::shared_ptr<GroundTextures> ground = baked_.lock();
  if (ground && ground->source == map) return ground;

  starved_ = true;
  if (!isPastFirstScreen() || !baking_.expired() || std::exchange(beganGround_, true)) return nullptr;

  baked_ = ground = std::make_shared<GroundTextures>(map);
  return ground;
}

bool TerrainShader::isBaked(const std::shared_ptr<GroundTextures>& ground) {
  if (ground->chores.done()) return true;

  if (baking_.expired()) baking_ = ground;
  starved_ = true;
  return false;
}

bool TerrainShader::bake() {
  const std::shared_ptr<GroundTextures> ground = baking_.lock();
  return ground && ground->chores.step();
}

void TerrainShader::compile() {
  program_ = glCreateProgram();
  attach(program_, GL_VERTEX_SHADER, glslVersion_, {"tile.vert"});
  attach(program_, GL_FRAGMENT_SHADER, glslVersion_,
         {"common.glsl", "themes.glsl", "open.glsl", "hill.glsl", "rough.glsl", "road.glsl", "water.glsl", "hedge.glsl",
          "cliff.glsl", "masonry.glsl", "building.glsl", "woods.glsl", "tile.frag"});
  glLinkProgram(program_);
  glGenFramebuffers(1, &framebuffer_);
  glGenVertexArrays(1, &vertexArray_);
  noise_ = noiseTexture();
}

Texture TerrainShader::paint(const GroundTextures& ground, Vec corner, float scale, float density, bool grid,
                             Rotation rotation) {
  if (program_ == 0) compile();
  Texture tile(tileSize, tileSize, GL_RGBA8, nullptr);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, tile.name(), 0);
  glViewport(0, 0, tileSize, tileSize);
  glUseProgram(program_);

  const auto uniform = [&](const char* name) { return glGetUniformLocation(program_, name); };
  const auto bind = [&](const char* name, int slot, const Texture& texture) {
    glActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + slot));
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glUniform1i(uniform(name), slot);
  };
  bind("roofTexture", 4, ground.roofs);
  bind("workTexture", 3, ground.works);
  bind("noiseTexture", 2, noise_);
  bind("lineTexture", 1, ground.lines);
  bind("areaTexture", 0, ground.areas);
  glUniform4f(uniform("bakedBounds"), ground.bounds.left, ground.bounds.top, ground.bounds.width(),
              ground.bounds.height());
  glUniform2f(uniform("tileCorner"), corner.x, corner.y);
  const Vec east = rotated({1, 0}, rotation);
  glUniform2f(uniform("east"), east.x, east.y);
  glUniform1i(uniform("theme"), static_cast<int>(ground.source.theme));
  glUniform1f(uniform("pixel"), 1 / scale);
  // Ink is about a CSS pixel wide, and a little finer on a small map.
  glUniform1f(uniform("nib"), density * std::clamp(scale / density / 40, 0.5F, 1.25F) / scale);
  glUniform1f(uniform("gridInk"), grid ? 0.17F : 0);

  glBindVertexArray(vertexArray_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  // With a program left in use, ImGui asks about it in every frame, and in a browser that waits for the card.
  glUseProgram(0);
  return tile;
}

}  // namespace mettle
