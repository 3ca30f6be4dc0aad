#include "ui/kit/system_glyphs.hpp"

#include <imgui_internal.h>

namespace mettle::ui {
namespace {

bool addToAtlas(ImFontAtlas& atlas, ImFontConfig& source, ImFontBaked& baked, const Glyph& drawn, float density,
                ImFontGlyph& glyph) {
  const ImFontAtlasRectId place = ImFontAtlasPackAddRect(&atlas, drawn.width, drawn.height);
  if (place == ImFontAtlasRectId_Invalid) return false;

  glyph.X0 = real(drawn.left) / density;
  glyph.Y0 = std::round(baked.Ascent) - (real(drawn.top) / density);
  glyph.X1 = glyph.X0 + (real(drawn.width) / density);
  glyph.Y1 = glyph.Y0 + (real(drawn.height) / density);
  glyph.Visible = true;
  glyph.PackId = place;
  ImFontAtlasBakedSetFontGlyphBitmap(&atlas, &baked, &source, &glyph, ImFontAtlasPackGetRect(&atlas, place),
                                     drawn.coverage.data(), ImTextureFormat_Alpha8, drawn.width);
  return true;
}

/// ImGui asks either for the glyph or only for its advance.
bool loadGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void*, ImWchar character,
               ImFontGlyph* glyph, float* advance) {
  // Our own fonts have all that can be drawn of Latin-1.
  if (character < 0x100) return false;

  // Beside Alegreya's small letters, the system's look a size too large.
  constexpr float shrinkage = 0.88F;
  const float density = source->RasterizerDensity * baked->RasterizerDensity;
  const auto pixels = static_cast<int>(std::lround(baked->Size * density * shrinkage));
  const bool bold = static_cast<Face>(source->FontNo) == Face::serif;

  const std::optional<Glyph> drawn = static_cast<Platform*>(atlas->UserData)->glyphOf(character, pixels, bold);
  if (!drawn) return false;

  if (advance != nullptr) {
    *advance = drawn->advance / density;
    return true;
  }

  glyph->AdvanceX = drawn->advance / density;
  return drawn->coverage.empty() || addToAtlas(*atlas, *source, *baked, *drawn, density, *glyph);
}

}  // namespace

void mergeSystemGlyphs(Platform& platform, Face face) {
  static ImFontLoader loader;
  loader.Name = "system";
  loader.FontBakedLoadGlyph = loadGlyph;

  ImFontConfig config;
  config.MergeMode = true;
  config.FontLoader = &loader;
  config.FontNo = static_cast<ImU32>(face);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.UserData = &platform;
  atlas.AddFont(&config);
}

}  // namespace mettle::ui
