#include "render/recording.hpp"

#include "core/changes.hpp"

namespace mettle {

void Recording::draw(bool changed, const std::function<void()>& paint) {
  const bool newClip = changes(clip_, Clip::current());
  const bool newAtlas = changes(atlas_, ImGui::GetIO().Fonts->TexData->UniqueID);

  if (changed || newClip || newAtlas) {
    record(paint);
  } else {
    playBack();
  }
}

void Recording::record(const std::function<void()>& paint) {
  const ImDrawList& list = Painter::list();
  const int firstVertex = list.VtxBuffer.Size;
  const int firstIndex = list.IdxBuffer.Size;
  const ImDrawIdx base = list._VtxCurrentIdx;
  paint();

  vertices_.assign(list.VtxBuffer.begin() + firstVertex, list.VtxBuffer.end());
  indices_.assign(list.IdxBuffer.begin() + firstIndex, list.IdxBuffer.end());
  for (ImDrawIdx& index : indices_) index -= base;
}

void Recording::playBack() const {
  ImDrawList& list = Painter::list();
  list.PrimReserve(static_cast<int>(indices_.size()), static_cast<int>(vertices_.size()));

  list._VtxWritePtr = std::ranges::copy(vertices_, list._VtxWritePtr).out;
  const ImDrawIdx base = list._VtxCurrentIdx;
  list._IdxWritePtr =
      std::ranges::transform(indices_, list._IdxWritePtr, [base](ImDrawIdx index) { return base + index; }).out;
  list._VtxCurrentIdx += static_cast<ImDrawIdx>(vertices_.size());
}

}  // namespace mettle
