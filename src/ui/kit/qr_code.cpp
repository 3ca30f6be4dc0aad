#include "ui/kit/qr_code.hpp"

#include <qrcodegen.h>

namespace mettle::ui {

QrCode::QrCode(const std::string& text) : code_(qrcodegen_BUFFER_LEN_MAX) {
  std::vector<std::uint8_t> scratch(code_.size());
  qrcodegen_encodeText(text.c_str(), scratch.data(), code_.data(), qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                       qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true);
}

void QrCode::draw(Ui& ui, Rect rect) const {
  constexpr int quietZone = 4;
  const int size = qrcodegen_getSize(code_.data());
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  const float across = real(size + (2 * quietZone));
  const float module = std::max(1.0F, std::floor(std::min(rect.width(), rect.height()) * density / across)) / density;
  const Vec corner = rect.middle() - (Vec{across, across} * module / 2);
  const Rect paper = Rect::at({std::round(corner.x), std::round(corner.y)}, across * module, across * module);
  ui.expose(paper, "QR code of the link", {Role::img});
  Painter::box(paper, palette::white);
  const auto placeOf = [&](int x, int y) {
    return paper.min() + (Vec{real(x + quietZone), real(y + quietZone)} * module);
  };
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (qrcodegen_getModule(code_.data(), x, y))
        Painter::list().AddRectFilled(placeOf(x, y), placeOf(x + 1, y + 1), palette::black);
    }
  }
}

}  // namespace mettle::ui
