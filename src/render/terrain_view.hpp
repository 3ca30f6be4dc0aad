#pragma once

#include <map>

#include "field/field.hpp"
#include "render/camera.hpp"
#include "render/doors.hpp"
#include "render/terrain_shader.hpp"

namespace mettle {

/// One view of a map's terrain, kept as tiles. While the camera zooms, or tiles are still to be painted, older
/// tiles are stretched in their place.
class TerrainView {
 public:
  /// Returns whether it needs another frame to catch up with the camera.
  bool draw(TerrainShader& shader, const Field& field, const Camera& camera);

 private:
  struct Layer {
    /// Texels across a cell.
    float scale = 0;
    std::map<std::pair<int, int>, Texture> tiles;
  };

  bool fill(Layer& layer, TerrainShader& shader, const Camera& camera, float density);
  static void show(const Layer& layer, const Camera& camera);

  /// As it was last given, and as it is painted.
  Map given_;
  Map map_;
  std::vector<DoorSpan> doors_;
  bool grid_ = false;
  int generation_ = 0;
  /// Tiles are painted as they lie on the screen, so that trees stand upright however the field is turned.
  Rotation rotation_ = Rotation::none;
  std::shared_ptr<GroundTextures> ground_;
  /// The last layer that covered the whole view, and the one for the present scale.
  Layer previous_;
  Layer current_;
  bool complete_ = false;
  float lastScale_ = 0;
  double zoomedAt_ = 0;
};

}  // namespace mettle
