#pragma once

#include <optional>
#include <string>

#include "engine/banner.hpp"
#include "render/painter.hpp"

namespace mettle {

Icon iconOf(Emblem emblem);
Icon iconOf(Arms arms);

/// Whether a piece could be attacked, or is the one about to be.
enum class Aim : std::uint8_t { none, possible, chosen };

/// How a piece looks, on the map or on a card.
struct Token {
  Side side = 0;
  Icon icon = Icon::swords;
  /// Shown at the top left, to tell like pieces apart.
  std::string initial;
  /// Hits left, of those it started with; none are shown if that is 0.
  int hits = 0;
  int startingHits = 0;
  /// A letter for a passing state, such as wavering.
  std::string badge;
  bool selected = false;
  Aim aim = Aim::none;
  bool done = false;
  float opacity = 1;
  /// Its player's arms, where he has allies.
  std::optional<Icon> mark;
  /// W1: a captain wears a crown, with a pip for each activation marker. It has slipped if he is exhausted.
  std::optional<int> crown;
  bool exhausted = false;
  /// From 1, for each of a side's soldiers who share a class. It gives him a colour, and his initial a shape.
  int livery = 0;
};

void drawToken(const Painter& painter, Vec centre, float radius, const Token& token);
/// Parts of a token, for pieces of other shapes: the collar or target ring, and the tick of one that has acted.
void drawRings(Vec centre, float radius, const Token& token);
void drawDoneMark(Vec centre, float radius, float opacity);
/// Where a piece would end its move.
void drawGhost(const Painter& painter, Vec centre, float radius, Icon icon, Colour colour);

/// The outline of a heater shield `width` across, turned about its middle.
std::vector<Vec> shieldShape(Vec centre, float width, float angle = 0);
void drawShield(const Painter& painter, Vec centre, float width, Colour field, Icon charge, Colour edge = palette::gold,
                float angle = 0);
void drawTick(Vec centre, float size, Colour colour);
/// The game's own badge: a parted shield on crossed swords.
void drawCrest(const Painter& painter, Vec centre, float size);

}  // namespace mettle
