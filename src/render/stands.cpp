#include "render/stands.hpp"

#include "core/bounded.hpp"
#include "core/random.hpp"
#include "render/stand_models.hpp"
#include "render/troops.hpp"

namespace mettle {
namespace {

constexpr std::array uniforms{
    Uniform{rgb(0xF6F1DE), palette::blue, rgb(0x2F68BE), rgb(0x141C2C), palette::ink},
    Uniform{rgb(0x431814), rgb(0xD0392C), rgb(0xEC4F3C), palette::ivory, rgb(0xEBDDB8)},
};

/// The shapes of plate, which tell the arms apart at any size.
enum class Plate : std::uint8_t { line, block, loose, wedge, battery, vehicle };

Plate plateFor(Figures figures) {
  using enum Figures;
  switch (figures) {
    case line:
    case archers:
    case warriors:
    case squad:
    case shields: return Plate::line;
    case pikes:
    case legion: return Plate::block;
    case skirmishers: return Plate::loose;
    case horse: return Plate::wedge;
    case guns:
    case catapult:
    case machineGun:
    case mortar:
    case antiTankGun: return Plate::battery;
    case elephant:
    case chariot:
    case tank:
    case halfTrack:
    case armouredCar: return Plate::vehicle;
  }
  std::unreachable();
}

/// Places on a stand are in widths of its base: x to the unit's right, and y ahead.
using Outline = Bounded<Vec, 8>;

/// Clockwise, beginning with the front's left corner.
Outline outlineOf(Plate plate) {
  switch (plate) {
    case Plate::line: return {{-0.46F, 0.2F}, {0.46F, 0.2F}, {0.46F, -0.26F}, {-0.46F, -0.26F}};
    case Plate::block: return {{-0.42F, 0.26F}, {0.42F, 0.26F}, {0.42F, -0.3F}, {-0.42F, -0.3F}};
    case Plate::loose:
      return {{-0.46F, 0.2F}, {0.46F, 0.2F}, {0.46F, -0.06F}, {0.28F, -0.28F}, {-0.28F, -0.28F}, {-0.46F, -0.06F}};
    case Plate::wedge: return {{-0.39F, 0.28F}, {0, 0.46F}, {0.39F, 0.28F}, {0.39F, -0.33F}, {-0.39F, -0.33F}};
    case Plate::battery: return {{-0.26F, 0.3F}, {0.26F, 0.3F}, {0.39F, -0.33F}, {-0.39F, -0.33F}};
    case Plate::vehicle:
      return {{-0.32F, 0.33F}, {-0.19F, 0.46F}, {0.19F, 0.46F}, {0.32F, 0.33F}, {0.32F, -0.39F}, {-0.32F, -0.39F}};
  }
  std::unreachable();
}

using Places = Bounded<Vec, 18>;

void addRank(Places& places, int men, float ahead, float pitch) {
  for (int man = 0; man < men; ++man) places.push_back({(real(man) - (real(men - 1) / 2)) * pitch, ahead});
}

/// Where each figure stands while the unit is in good order.
Places ranksOf(Figures figures) {
  Places places;
  switch (figures) {
    case Figures::line:
    case Figures::shields:
    case Figures::archers:
      addRank(places, 7, 0.01F, 0.122F);
      addRank(places, 6, -0.14F, 0.122F);
      break;
    case Figures::pikes:
      for (const float ahead : {0.1F, -0.05F, -0.2F}) addRank(places, 6, ahead, 0.125F);
      break;
    case Figures::skirmishers: return {{-0.33F, 0}, {-0.16F, -0.14F}, {0.02F, 0.02F}, {0.18F, -0.15F}, {0.34F, -0.01F}};
    case Figures::horse: return {{-0.27F, -0.05F}, {-0.09F, 0.02F}, {0.09F, 0.02F}, {0.27F, -0.05F}};
    case Figures::legion:
      for (const float ahead : {0.06F, -0.07F, -0.2F}) addRank(places, 5, ahead, 0.15F);
      break;
    case Figures::warriors:
      return {{-0.35F, 0},      {-0.17F, 0.04F},  {0, 0.01F},     {0.18F, 0.05F}, {0.35F, 0},
              {-0.28F, -0.16F}, {-0.08F, -0.13F}, {0.1F, -0.17F}, {0.29F, -0.14F}};
    case Figures::squad:
      return {{-0.34F, 0.01F},  {-0.11F, 0.03F}, {0.12F, 0.01F}, {0.35F, 0.03F},
              {-0.24F, -0.15F}, {0, -0.13F},     {0.24F, -0.15F}};
    case Figures::guns:
    case Figures::catapult:
    case Figures::mortar:
    case Figures::antiTankGun: return {{-0.26F, -0.12F}, {0.26F, -0.12F}, {-0.16F, -0.24F}, {0.16F, -0.24F}};
    case Figures::machineGun: return {{-0.23F, -0.17F}, {0, -0.13F}, {0.23F, -0.17F}};
    case Figures::elephant: return {{0, 0.12F}, {0, -0.11F}};
    case Figures::chariot: return {{-0.07F, -0.24F}, {0.07F, -0.24F}};
    case Figures::halfTrack: return {{-0.06F, -0.06F}, {0.06F, -0.06F}, {-0.06F, -0.22F}, {0.06F, -0.22F}};
    case Figures::armouredCar: return {{0, -0.06F}};
    case Figures::tank: break;
  }
  return places;
}

/// From −1 to 1.
float spread(Random& random) { return real(random.between(-100, 100)) / 100; }

class StandPainter {
 public:
  StandPainter(Vec centre, float radius, const Stand& stand, const Token& token)
      : centre_(centre),
        width_(radius * 2.1F),
        stand_(stand),
        token_(token),
        uniform_(uniforms[token.side]),
        plate_(plateFor(stand.figures)) {}

  Vec at(Vec place) const {
    return centre_ + (((across(stand_.facing) * place.x) + (stand_.facing * place.y)) * width_);
  }

  void drawPlate() const {
    Outline plate = outlineOf(plate_);
    for (Vec& corner : plate) corner = at(corner);

    Outline shadow = plate;
    for (Vec& corner : shadow) corner += Vec{0.03F, 0.045F} * width_;
    Painter::convex(shadow, tint(faded(palette::black, 0.28F)));

    const float collar = std::clamp(width_ * 0.16F, 5.0F, 10.0F);
    if (token_.selected || stand_.awaitsOrder) {
      Painter::polyline(plate, token_.selected ? palette::ink : palette::blue, collar + 2.4F, true);
      Painter::polyline(plate, token_.selected ? palette::gold : palette::reachWash, collar, true);
    }
    Painter::convex(plate, tint(uniform_.plate), tint(rgb(0x181820)), std::max(1.0F, width_ * 0.022F));
  }

  void drawFront() const {
    const Outline plate = outlineOf(plate_);
    const Vec inwards{0, -0.03F};
    const Colour colour = tint(uniform_.front);

    if (plate_ == Plate::wedge || plate_ == Plate::vehicle) {
      Outline nose;
      for (const Vec corner : plate) {
        if (corner.y > 0) nose.push_back(at(corner + inwards));
      }
      Painter::polyline(nose, colour, width_ * 0.07F);
      return;
    }

    Painter::line(at(plate[0] + inwards), at(plate[1] + inwards), colour, width_ * 0.07F);
    const float front = plate[0].y - 0.01F;
    if (plate_ == Plate::line || plate_ == Plate::loose)
      Painter::convex(std::array{at({-0.11F, front}), at({0, front + 0.14F}), at({0.11F, front})}, colour);
  }

  void drawFigures() const {
    // Of thirteen, by grade.
    constexpr std::array<std::size_t, 4> lost{0, 2, 5, 8};
    const auto grade = static_cast<std::size_t>(std::clamp(stand_.grade, 0, 3));
    const float disorder = real(grade);

    // Those who are gone at one grade are gone at the next.
    Random random(stand_.seed);
    Places places = ranksOf(stand_.figures);
    const std::size_t gone = ((lost[grade] * places.size()) + 9) / 13;
    for (std::size_t i = 0; i < gone && places.size() > 1; ++i)
      places.erase(places.begin() + random.between(0, static_cast<int>(places.size()) - 1));

    constexpr float pen = 0.016F;
    const float angle = std::atan2(stand_.facing.y, stand_.facing.x) + (fullTurn / 4);
    drawModels(Sketch(centre_, width_, pen, angle), stand_, uniform_, token_.opacity);

    for (const Vec place : places) {
      const Vec strayed = place + (Vec{spread(random), spread(random)} * 0.014F * disorder);
      const Vec way{spread(random) * 0.22F * disorder, 1};
      drawFigure(strayed, unit(way));
    }
  }

  /// It stays upright, behind the stand's middle.
  void drawFlag() const {
    const float rear = outlineOf(plate_).back().y;
    const Vec foot = at({0, std::min(rear, -0.27F) - 0.04F}) + (Vec{-0.1F, 0.13F} * width_);
    const auto corner = [&](float x, float y) { return foot + (Vec{x, -y} * width_); };
    const Colour cloth = tint(uniform_.coat);
    const Colour ink = tint(palette::ink);
    Painter::line(foot, corner(0, 0.28F), ink, std::max(1.0F, width_ * 0.02F));

    if (plate_ != Plate::line && plate_ != Plate::block) {
      Painter::convex(std::array{corner(0, 0.28F), corner(0.26F, 0.19F), corner(0, 0.11F)}, cloth, ink);
      return;
    }

    Painter::convex(std::array{corner(0, 0.28F), corner(0.23F, 0.26F), corner(0.22F, 0.08F), corner(0, 0.1F)}, cloth,
                    ink);
    if (token_.side == 0) {
      Painter::convex(Painter::polygon(corner(0.11F, 0.18F), width_ * 0.055F, 4), tint(palette::ivory));
    } else {
      Painter::line(corner(0.01F, 0.185F), corner(0.22F, 0.165F), tint(palette::ivory), width_ * 0.055F);
    }
  }

 private:
  Colour tint(Colour colour) const { return faded(colour, token_.opacity); }

  void stroke(Vec from, Vec to, Colour colour, float thickness) const {
    Painter::line(at(from), at(to), tint(colour), std::max(0.8F, thickness * width_));
  }

  void blob(Vec centre, float radius, Colour colour) const {
    constexpr float slant = 0.7071F;
    std::array<Vec, 8> octagon{
        {{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}, {-1, 0}, {-slant, -slant}, {0, -1}, {slant, -slant}}};
    for (Vec& corner : octagon) corner = centre + (corner * (radius * width_));
    Painter::convex(octagon, tint(colour));
  }

  /// A coat, and a head that is nudged up the screen.
  void drawMan(Vec place, float size) const {
    blob(at(place), 0.058F * size, uniform_.coat);

    constexpr float leastWidthForHeads = 18;
    if (width_ < leastWidthForHeads) return;
    blob(at(place) - Vec{0, 0.03F * size * width_}, 0.034F * size, stand_.picked ? brass : uniform_.head);
  }

  void drawHorse(Vec place, Vec way) const {
    constexpr Colour bay = rgb(0xA5703C);
    const float angle = std::atan2(stand_.facing.y, stand_.facing.x) + way.x;
    Painter::list().AddEllipseFilled(at(place - (way * 0.03F)), Vec{0.2F, 0.066F} * width_, tint(bay), angle, 10);
    stroke(place + (way * 0.12F), place + (way * 0.29F), bay, 0.06F);
    stroke(place + (way * 0.08F), place + (way * 0.22F), rgb(0x2A1A10), 0.022F);
    stroke(place - (way * 0.2F), place - (way * 0.28F), rgb(0x2A1A10), 0.035F);
  }

  /// In a wall they overlap.
  void drawRoundShield(Vec place) const {
    const bool inWall = stand_.posture == Posture::shieldwall;
    const Vec middle = at(place + Vec{inWall ? 0 : -0.035F, inWall ? 0.11F : 0.075F});
    blob(middle, inWall ? 0.076F : 0.05F, palette::ink);
    blob(middle, inWall ? 0.062F : 0.038F, stand_.picked ? brass : rgb(0xC9B27C));
  }

  /// `way` is where he points his weapon.
  void drawFigure(Vec place, Vec way) const {
    const bool inFront = place.y > -0.02F;

    switch (stand_.figures) {
      case Figures::line:
        if (inFront) stroke(place + Vec{0.03F, 0}, place + Vec{0.03F, 0} + (way * 0.14F), uniform_.steel, 0.016F);
        break;
      case Figures::archers:
        if (inFront) stroke(place + Vec{-0.045F, 0.09F}, place + Vec{0.045F, 0.09F}, rgb(0xB0803C), 0.03F);
        break;
      case Figures::legion:
        if (inFront) stroke(place + Vec{-0.062F, 0.1F}, place + Vec{0.062F, 0.1F}, brass, 0.045F);
        break;
      case Figures::warriors:
        stroke(place + Vec{0.04F, 0}, place + Vec{0.07F, 0} + (way * 0.13F), uniform_.steel, 0.02F);
        [[fallthrough]];
      case Figures::shields:
        if (inFront) drawRoundShield(place);
        break;
      case Figures::squad:
      case Figures::skirmishers: stroke(place, place + (way * 0.15F), uniform_.steel, 0.018F); break;
      case Figures::pikes:
        if (inFront) stroke(place, place + (way * 0.4F), rgb(0x6B4A28), 0.022F);
        break;
      case Figures::horse:
        drawHorse(place, way);
        if (stand_.armed) stroke(place + Vec{-0.07F, 0.08F}, place + Vec{0.07F, 0.13F}, uniform_.steel, 0.024F);
        break;
      default: break;
    }
    drawMan(place, stand_.figures == Figures::horse ? 1.2F : 1);
  }

  Vec centre_;
  float width_;
  const Stand& stand_;
  const Token& token_;
  Uniform uniform_;
  Plate plate_;
};

}  // namespace

void drawStand(const Painter& painter, Vec centre, float radius, const Stand& stand, const Token& token) {
  drawRings(centre, radius, {.aim = token.aim});

  const StandPainter picture(centre, radius, stand, token);
  picture.drawPlate();
  picture.drawFront();
  picture.drawFigures();
  picture.drawFlag();

  // Markers sit at the rear corners.
  const Vec rearLeft = picture.at({-0.4F, -0.3F});
  if (!token.initial.empty()) {
    drawCounter(painter, rearLeft, radius * 0.8F, token.initial, palette::ivory);
  } else if (token.done) {
    drawDoneMark(rearLeft, std::clamp(radius * 0.26F, 4.5F, 8.0F), token.opacity);
  }
  drawGrade(painter, picture.at({0.4F, -0.3F}), radius * 0.75F, stand.grade);
}

Icon iconOf(Figures figures) {
  using enum Icon;
  return entryFor(figures,
                  std::array{musket, bowman, hood, poleArm, horse, cannon, scutum, axe, roundShield, elephant, chariot,
                             catapult, tinHat, machineGun, mortar, fieldGun, tank, truck, armouredCar});
}

void drawSmoke(Vec centre, float radius, const Stand& stand) {
  constexpr int puffs = 9;
  const Token plain;
  const StandPainter picture(centre, radius, stand, plain);
  const float breadth = plateFor(stand.figures) >= Plate::battery ? 0.14F : 0.36F;

  // All the shadows first, so that the puffs run together.
  for (const bool shadow : {true, false}) {
    Random random(stand.seed);
    for (int puff = 0; puff < puffs; ++puff) {
      const float aside = ((2 * real(puff) / (puffs - 1)) - 1) * breadth;
      const Vec place = picture.at({aside, 0.58F + (spread(random) * 0.1F)});
      const float size = radius * (0.2F + (spread(random) * 0.07F));

      if (shadow) {
        Painter::disc(place + Vec{1, 1.5F}, size + 1, faded(rgb(0x8C8878), 0.4F));
      } else {
        Painter::disc(place, size, faded(palette::white, 0.9F));
      }
    }
  }
}

}  // namespace mettle
