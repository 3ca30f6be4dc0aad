#pragma once

#include <memory>
#include <string>

#include "core/chores.hpp"
#include "field/terrain.hpp"
#include "render/camera.hpp"
#include "render/gl.hpp"
#include "render/rect.hpp"

namespace mettle {

/// A baked map, on the graphics card.
struct GroundTextures {
  explicit GroundTextures(const Map& map);
  GroundTextures(const GroundTextures&) = delete;
  GroundTextures& operator=(const GroundTextures&) = delete;
  ~GroundTextures() = default;

  Map source;
  /// What is left of baking and uploading it. The textures are of no use until this is done.
  Chores chores;
  Texture areas;
  Texture lines;
  Texture works;
  Texture roofs;
  /// What they cover, in cells.
  Rect bounds;

 private:
  void plan();
};

/// Paints square tiles of terrain with the GLSL in shaders/, only as many a frame as the machine can take.
class TerrainShader {
 public:
  static constexpr int tileSize = 256;

  /// `glslVersion` is the line that starts a shader on this platform.
  explicit TerrainShader(std::string glslVersion) : glslVersion_(std::move(glslVersion)) {}

  /// Call at the start of each frame.
  void beginFrame(float secondsSinceLast);
  /// Takes one tile from this frame's ration, if any is left. If none is, another frame is wanted.
  bool takeRation();
  bool wantsFrame() const { return starved_; }
  /// Call when the graphics card has lost everything. What was made in another generation is gone.
  void renew() {
    program_ = 0;
    baked_.reset();
    baking_.reset();
    ++generation_;
  }
  int generation() const { return generation_; }

  /// Views of one map that ask one after another share its textures. Only one map is begun in a frame: for the rest
  /// this gives none, and another frame is wanted.
  std::shared_ptr<GroundTextures> groundOf(const Map& map);
  /// If it is not, it is baked between this frame and the next, which is wanted.
  bool isBaked(const std::shared_ptr<GroundTextures>& ground);
  /// Takes a step of that. Returns whether there was one.
  bool bake();
  /// `corner` is in cells, `scale` is texels across a cell, and `density` is texels across a CSS pixel.
  Texture paint(const GroundTextures& ground, Vec corner, float scale, float density, bool grid, Rotation rotation);

 private:
  /// The first screen is shown before anything is baked, or the shader is compiled.
  bool isPastFirstScreen() const { return frames_ == 3; }
  void compile();

  std::string glslVersion_;
  GLuint program_ = 0;
  GLuint framebuffer_ = 0;
  GLuint vertexArray_ = 0;
  Texture noise_;
  std::weak_ptr<GroundTextures> baked_;
  /// The first that this frame is waiting for.
  std::weak_ptr<GroundTextures> baking_;
  int generation_ = 0;
  int frames_ = 0;
  int ration_ = 1;
  int painted_ = 0;
  bool beganGround_ = false;
  bool starved_ = false;
};

}  // namespace mettle
