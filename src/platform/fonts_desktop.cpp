#include "platform/fonts_desktop.hpp"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <memory>

namespace mettle {
namespace {

template <auto release>
struct Releaser {
  void operator()(auto* resource) const { release(resource); }
};

using Pattern = std::unique_ptr<FcPattern, Releaser<FcPatternDestroy>>;

Pattern fontWith(char32_t character, bool bold) {
  const std::unique_ptr<FcCharSet, Releaser<FcCharSetDestroy>> characters(FcCharSetCreate());
  FcCharSetAddChar(characters.get(), character);

  const Pattern wanted(FcPatternCreate());
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());

  FcResult result{};
  return Pattern(FcFontMatch(nullptr, wanted.get(), &result));
}

std::optional<Glyph> renderedBy(FT_Face face, char32_t character, int pixels) {
  const FT_UInt index = FT_Get_Char_Index(face, character);
  if (index == 0 || FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(pixels)) != 0) return std::nullopt;
  if (FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP) != 0) return std::nullopt;

  const FT_GlyphSlotRec& slot = *face->glyph;
  Glyph glyph{.left = slot.bitmap_left,
              .top = slot.bitmap_top,
              .width = static_cast<int>(slot.bitmap.width),
              .height = static_cast<int>(slot.bitmap.rows),
              .advance = static_cast<float>(slot.advance.x) / 64};

  for (std::ptrdiff_t row = 0; row < glyph.height; ++row) {
    const unsigned char* start = slot.bitmap.buffer + (row * slot.bitmap.pitch);
    glyph.coverage.insert(glyph.coverage.end(), start, start + glyph.width);
  }
  return glyph;
}

}  // namespace

std::optional<Glyph> installedGlyph(char32_t character, int pixels, bool bold) {
  const Pattern font = fontWith(character, bold);
  FcChar8* file = nullptr;
  int index = 0;
  if (!font || FcPatternGetString(font.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
  FcPatternGetInteger(font.get(), FC_INDEX, 0, &index);

  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return std::nullopt;
  // It takes its faces with it.
  const std::unique_ptr<FT_LibraryRec_, Releaser<FT_Done_FreeType>> owner(library);

  FT_Face face = nullptr;
  if (FT_New_Face(library, reinterpret_cast<const char*>(file), index, &face) != 0) return std::nullopt;
  return renderedBy(face, character, pixels);
}

}  // namespace mettle
