#include "render/painter.hpp"

#include <imgui_internal.h>

#include <string>

#include "core/embedded.hpp"

namespace mettle {
namespace {

constexpr float capitalSpacing = 1.3F;
/// As scripts/make-fonts.js numbers them.
constexpr ImWchar firstIcon = 0x100;

int sizeOf(std::span<const Vec> points) { return static_cast<int>(points.size()); }

std::string_view firstCharacter(std::string_view text) {
  return text.substr(0, static_cast<std::size_t>(ImTextCountUtf8BytesFromChar(text.data(), text.data() + text.size())));
}

/// What comes before the character that holds the last of so many bytes.
std::string_view cutBefore(std::string_view text, std::size_t bytes) {
  text = text.substr(0, bytes);
  const char* last = ImTextFindPreviousUtf8Codepoint(text.data(), text.data() + text.size());
  return text.substr(0, static_cast<std::size_t>(last - text.data()));
}

/// Calls `visit` with each character, in capitals where it is a plain Latin letter, and how far along it begins.
/// Returns the width of them all.
template <class Visit>
float spaceCapitals(ImFontBaked& font, std::string_view text, Visit visit) {
  float along = 0;
  while (!text.empty()) {
    unsigned letter = 0;
    text.remove_prefix(static_cast<std::size_t>(ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size())));
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';

    visit(letter, along);
    along += std::round(font.GetCharAdvance(letter) + capitalSpacing);
  }
  return along - capitalSpacing;
}

}  // namespace

Painter::Painter(const std::function<void(Face)>& extend) {
  constexpr std::array files{"sans.ttf", "serif.ttf", "icons.ttf"};
  for (std::size_t face = 0; face < files.size(); ++face) {
    const std::string_view bytes = bytesOf(fontFiles(), files[face]);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    fonts_[face] = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                              static_cast<int>(bytes.size()), 16, &config);
    if (static_cast<Face>(face) != Face::icons) extend(static_cast<Face>(face));
  }
}

void Painter::box(Rect rect, Colour fill, float radius, Colour edge, float edgeWidth) {
  if (Clip::hides(rect.inset(-edgeWidth))) return;
  list().AddRectFilled(rect.min(), rect.max(), fill, radius);
  const Rect rim = rect.inset((edgeWidth - 1) / 2);
  list().AddRect(rim.min(), rim.max(), edge, radius, 0, edgeWidth);
}

void Painter::disc(Vec centre, float radius, Colour fill, Colour edge, float edgeWidth) {
  if (Clip::hides(Rect::at(centre, 0, 0).inset(-radius - edgeWidth - 1))) return;
  list().AddCircleFilled(centre, radius, fill);
  list().AddCircle(centre, radius + 0.5F, edge, 0, edgeWidth);
}

void Painter::shape(std::span<const Vec> points, Colour fill, Colour edge, float edgeWidth) {
  list().AddConcavePolyFilled(points.data(), sizeOf(points), fill);
  polyline(points, edge, edgeWidth, true);
}

void Painter::convex(std::span<const Vec> points, Colour fill, Colour edge, float edgeWidth) {
  list().AddConvexPolyFilled(points.data(), sizeOf(points), fill);
  polyline(points, edge, edgeWidth, true);
}

void Painter::line(Vec from, Vec to, Colour colour, float width) { polyline(std::array{from, to}, colour, width); }

void Painter::polyline(std::span<const Vec> points, Colour colour, float width, bool closed) {
  list().AddPolyline(points.data(), sizeOf(points), colour, closed ? ImDrawFlags_Closed : 0, width);
}

void Painter::dashed(std::span<const Vec> points, Colour colour, float width, float dash, bool closed) {
  const float period = dash * 1.7F;
  float phase = 0;
  for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
    const Vec from = points[i];
    const Vec along = points[(i + 1) % points.size()] - from;
    const float span = lengthOf(along);
    for (int n = 0; (real(n) * period) - phase < span; ++n) {
      const float start = std::max(0.0F, (real(n) * period) - phase);
      const float end = std::min(span, (real(n) * period) - phase + dash);
      if (end > start) line(from + (along * (start / span)), from + (along * (end / span)), colour, width);
    }
    phase = std::fmod(phase + span, period);
  }
}

std::vector<Vec> Painter::polygon(Vec centre, float radius, int corners, float angle) {
  std::vector<Vec> points;
  points.reserve(static_cast<std::size_t>(corners));
  for (int i = 0; i < corners; ++i)
    points.push_back(centre + (heading(angle + (fullTurn * ((real(i) / real(corners)) - 0.25F))) * radius));
  return points;
}

void Painter::icon(Icon icon, Vec centre, float size, Colour colour, float angle) const {
  // Sizes share bitmaps, so that zooming does not fill the atlas.
  const float step = size < 48 ? 4 : 16;
  const float baked = std::min(std::ceil(size / step) * step, 160.0F);
  const ImFontGlyph glyph = *fontOf(Face::icons).GetFontBaked(baked)->FindGlyph(firstIcon + static_cast<ImWchar>(icon));
  const Vec east = heading(angle) * (size / baked);
  const auto corner = [&](float x, float y) {
    return centre + (east * (x - (baked / 2))) + (across(east) * (y - (baked / 2)));
  };
  list().PrimReserve(6, 4);
  list().PrimQuadUV(corner(glyph.X0, glyph.Y0), corner(glyph.X1, glyph.Y0), corner(glyph.X1, glyph.Y1),
                    corner(glyph.X0, glyph.Y1), {glyph.U0, glyph.V0}, {glyph.U1, glyph.V0}, {glyph.U1, glyph.V1},
                    {glyph.U0, glyph.V1}, colour);
}

float Painter::widthOf(std::string_view text, Style style) const {
  if (text.empty()) return 0;
  ImFont& font = fontOf(style.face);
  const float size = std::round(style.size);

  if (style.spacedCapitals) return spaceCapitals(*font.GetFontBaked(size), text, [](ImWchar, float) {});
  return font.CalcTextSizeA(size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

Style Painter::fitted(std::string_view text, Style style, float width, float least) const {
  while (style.size > least && widthOf(text, style) > width) --style.size;
  return style;
}

void Painter::write(Vec corner, std::string_view text, Style style) const {
  if (text.empty()) return;
  ImFont& font = fontOf(style.face);
  const float size = std::round(style.size);
  const Vec start = corner + Vec{0.5F, 0.5F};

  if (style.spacedCapitals) {
    spaceCapitals(*font.GetFontBaked(size), text, [&](ImWchar letter, float along) {
      font.RenderChar(&list(), size, start + Vec{along, 0}, style.colour, letter);
    });
  } else {
    list().AddText(&font, size, start, style.colour, text.data(), text.data() + text.size());
  }
}

float Painter::text(Rect rect, std::string_view text, Style style, Align align) const {
  const float room = rect.width() + 0.5F;
  std::string shortened;
  float width = widthOf(text, style);
  std::string_view kept = text;

  // Each try measures all that is kept, so a text that is far too long is halved first.
  while (width > room) {
    const std::string_view half = cutBefore(kept, kept.size() / 2);
    if (half.empty() || widthOf(trimmed(half), style) <= room) break;
    kept = half;
  }

  while (width > room && !kept.empty()) {
    kept = cutBefore(kept, kept.size());
    shortened = concat(trimmed(kept), "…");
    text = shortened;
    width = widthOf(text, style);
  }
  const float share = real(align) / 2;
  write({rect.left + ((rect.width() - width) * share), rect.middle().y - (std::round(style.size) * 0.53F)}, text,
        style);
  return width;
}

void Painter::textAt(Vec centre, std::string_view text, Style style) const {
  this->text(Rect::around(centre, 4000, 0), text, style, Align::centre);
}

std::vector<std::string_view> Painter::wrapped(std::string_view text, Style style, float width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    const char* end =
        fontOf(style.face)
            .CalcWordWrapPosition(std::round(style.size), paragraph.data(), paragraph.data() + paragraph.size(), width);
    const std::size_t length = std::max(static_cast<std::size_t>(end - text.data()), firstCharacter(text).size());
    const std::string_view line = text.substr(0, std::min(length, paragraph.size()));
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));

    // An empty line between paragraphs stays, but several count as one.
    const std::string_view rest = text.substr(length);
    text = trimmed(rest);
    const std::string_view gap = rest.substr(0, rest.find(text));
    if (!text.empty() && std::ranges::count(gap, '\n') > 1) lines.push_back(text.substr(0, 0));
  }
  return lines;
}

}  // namespace mettle
