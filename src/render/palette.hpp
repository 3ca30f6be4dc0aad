#pragma once

#include <algorithm>

#include "core/ids.hpp"

namespace mettle {

/// As ImGui packs it: red in the lowest byte, and alpha in the highest.
using Colour = unsigned;

constexpr Colour rgb(unsigned hex) { return (hex >> 16U) | (hex & 0xFF00U) | ((hex & 255U) << 16U) | 0xFF000000U; }

constexpr Colour faded(Colour colour, float opacity) {
  const auto alpha = static_cast<unsigned>(static_cast<float>(colour >> 24U) * std::clamp(opacity, 0.0F, 1.0F));
  return (colour & 0xFFFFFFU) | (alpha << 24U);
}

constexpr Colour blend(Colour from, Colour to, float share) {
  Colour mixed = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const auto a = static_cast<float>((from >> shift) & 255U);
    const auto b = static_cast<float>((to >> shift) & 255U);
    mixed |= static_cast<unsigned>(a + ((b - a) * share)) << shift;
  }
  return mixed;
}

namespace palette {

inline constexpr Colour none = 0;
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour white = rgb(0xFFFFFF);

inline constexpr Colour ground = rgb(0x15181B);
inline constexpr Colour panel = rgb(0x1E2327);
inline constexpr Colour raised = rgb(0x293035);
inline constexpr Colour hairline = rgb(0x3A4349);
inline constexpr Colour outline = rgb(0x77828A);
inline constexpr Colour text = rgb(0xF0E7D2);
inline constexpr Colour muted = rgb(0xABA898);
inline constexpr Colour gold = rgb(0xE2B557);
inline constexpr Colour goldLip = rgb(0x9C772A);

inline constexpr Colour parchment = rgb(0xF1E6C9);
inline constexpr Colour well = rgb(0xE3D4AE);
inline constexpr Colour ink = rgb(0x2C2218);
inline constexpr Colour fadedInk = rgb(0x65543C);
inline constexpr Colour blue = rgb(0x24508C);
inline constexpr Colour red = rgb(0x962B28);
inline constexpr Colour charge = rgb(0xA44B08);

inline constexpr Colour ivory = rgb(0xFBF4E0);
inline constexpr Colour tape = rgb(0xF7DC7A);
inline constexpr Colour yellow = rgb(0xF5CB3C);
inline constexpr Colour reachWash = rgb(0x8FCBFF);
inline constexpr Colour chargeWash = rgb(0xF59A3C);

constexpr Colour ofSide(Side side) { return side == 0 ? blue : rgb(0xA5302B); }
/// The rims differ in lightness, so that sides can be told apart without colour.
constexpr Colour rimOfSide(Side side) { return side == 0 ? ivory : rgb(0x331412); }

}  // namespace palette

/// The colours that can be read on one background.
struct Surface {
  Colour paper;
  Colour well;
  Colour line;
  Colour text;
  Colour muted;
  Colour accent;
  Colour blue;
  Colour harm;
  Colour done;

  constexpr Colour ofSide(Side side) const { return side == 0 ? blue : harm; }
};

inline constexpr Surface onPanel{palette::panel, palette::raised, palette::hairline, palette::text, palette::muted,
                                 palette::gold,  rgb(0x8DB6EA),   rgb(0xEE9384),     rgb(0x9CC48A)};
inline constexpr Surface onParchment{palette::parchment, palette::well, rgb(0xB9A780), palette::ink, palette::fadedInk,
                                     palette::blue,      palette::blue, palette::red,  rgb(0x3D6630)};

}  // namespace mettle
