#include "ui/company/road_map.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {

using namespace campaign;

// As in `leadsTo`, a null stop is the base.
namespace {

/// The road runs across a wide map, and down a tall one.
Vec placeOfStop(Rect rect, const Expedition& road, const Stop* stop) {
  float along = 0;
  float aside = 0.5F;
  Vec wobble;
  if (stop != nullptr) {
    along = real(stop->depth) / real(road.days());
    aside = real(stop->lane) / 100;
    wobble = {real(stop->seed % 17) - 8, real(stop->seed % 13) - 6};
  }

  const bool wide = rect.width() > rect.height();
  const Rect area = wide ? rect.inset(52, 22).moved({0, -10}) : rect.inset(22, 48).moved({0, -8});
  const Vec share = wide ? Vec{along, aside} : Vec{aside, along};
  return area.min() + wobble + (Vec{area.width(), area.height()} * share);
}

bool wasVisited(const Expedition& road, const Stop* stop) {
  if (stop == nullptr) return true;

  const std::ptrdiff_t index = stop - road.stops.data();
  return std::ranges::contains(road.trail, index);
}

/// Whether the company has come as far from the base as this stop, by whichever road.
bool isPassed(const Expedition& road, const Stop& stop) { return std::cmp_less_equal(stop.depth, road.trail.size()); }

/// A gentle curve. Its ends decide which way it bends, so that it keeps still from frame to frame.
auto curveOfRoad(Vec from, Vec to) {
  constexpr std::size_t segments = 12;
  const float sway = std::fmod(from.x + to.y, 2.0F) < 1 ? 0.12F : -0.12F;
  const Vec bend = mix(from, to, 0.5F) + (across(to - from) * sway);

  std::array<Vec, segments + 1> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const float share = real(i) / real(segments);
    points[i] = mix(mix(from, bend, share), mix(bend, to, share), share);
  }
  return points;
}

/// A road is `open` if it starts where the company is.
void drawRoad(Vec from, Vec to, bool travelled, bool open) {
  const auto points = curveOfRoad(from, to);
  Painter::polyline(points, faded(palette::ivory, 0.7F), travelled ? 8 : 6);

  if (travelled) {
    Painter::polyline(points, palette::blue, 4);
  } else if (open) {
    Painter::dashed(points, faded(palette::ink, 1), 3, 6);
  } else {
    Painter::dashed(points, faded(palette::ink, 0.5F), 2, 6);
  }
}

void drawRoadsFrom(Rect rect, const Expedition& road, const Stop* from) {
  for (const Stop& to : road.stops) {
    if (!leadsTo(from, to)) continue;

    const bool travelled = wasVisited(road, from) && wasVisited(road, &to);
    drawRoad(placeOfStop(rect, road, from), placeOfStop(rect, road, &to), travelled, from == road.here());
  }
}

/// A disc with an icon, its pips above and its name below.
void drawPlace(const Ui& ui, Vec at, Icon icon, std::string_view name, Colour fill, int pips) {
  Painter::disc(at + Vec{0, 2}, 24, faded(palette::black, 0.3F));
  Painter::disc(at, 22, fill, palette::ivory, 2);
  ui.icon(icon, at, 28, palette::ivory);

  constexpr float pipPitch = 11;
  for (int pip = 0; pip < pips; ++pip) {
    const float offset = (real(pip) - (real(pips - 1) / 2)) * pipPitch;
    Painter::shape(Painter::polygon(at + Vec{offset, -24}, 6, 4), palette::tape, palette::ink);
  }

  const Style style = serif(14, palette::ink);
  const Rect label = Rect::around(at + Vec{0, 35}, ui.widthOf(name, style) + 12, 19);
  Painter::box(label, faded(palette::ivory, 0.92F), 4);
  ui.text(label, name, style, Align::centre);
}

Icon iconOfStop(const Expedition& road, const Stop& stop) {
  const Icon lair = road.danger == dragonDanger ? Icon::dragon : Icon::lair;
  return entryFor(stop.kind, std::array{Icon::swords, Icon::village, Icon::camp, lair, Icon::pine});
}

Colour colourOfStop(const Expedition& road, const Stop& stop) {
  const bool haltsCompany = &stop == road.here() && road.halt != Halt::free;
  const bool behind = isPassed(road, stop) && !haltsCompany;

  if (behind) return wasVisited(road, &stop) ? palette::blue : palette::outline;
  return stop.hasBattle() ? palette::red : onParchment.done;
}

/// From one to three for the difficulty of a battle that lies ahead.
int pipsOfStop(const Expedition& road, const Stop& stop) {
  if (stop.kind != StopKind::battle || isPassed(road, stop)) return 0;
  return 1 + static_cast<int>(stop.difficulty);
}

std::string aboutStopFromHere(const CompanyDesk& desk, const Stop& stop) {
  const Stop* here = desk.company.expedition->here();
  if (&stop == here) return formatted("You are here. {}", aboutStop(desk, stop));
  if (leadsTo(here, stop)) return formatted("A day away. {}", aboutStop(desk, stop));
  return aboutStop(desk, stop);
}

/// Returns whether it was pressed.
bool drawStop(Ui& ui, Vec at, const CompanyDesk& desk, const Stop& stop, bool chosen) {
  const Expedition& road = *desk.company.expedition;
  constexpr float targetSize = 52;
  const std::string name = nameOfStop(stop);
  const std::string about = aboutStopFromHere(desk, stop);
  const Touch touch = ui.press(Rect::around(at, targetSize, targetSize), name, {.value = about, .on = chosen});

  if (chosen) Painter::disc(at, 28, palette::gold, palette::ink, 1.5F);
  drawPlace(ui, at, iconOfStop(road, stop), name, colourOfStop(road, stop), pipsOfStop(road, stop));
  return touch.clicked;
}

std::string aboutBattleStop(const CompanyDesk& desk, const Stop& stop) {
  constexpr std::array difficulties{"An easy fight, for small spoils.", "A fair fight, for fair spoils.",
                                    "A hard fight, for rich spoils."};
  const bool isLast = stop.depth == desk.company.expedition->days();
  return formatted("{} {} {}", isLast ? "The fight that you are paid for." : entryFor(stop.difficulty, difficulties),
                   desk.lore.mission(stop.mission).task, rumourOf(stop, desk.company, desk.lore));
}

}  // namespace

std::string aboutStop(const CompanyDesk& desk, const Stop& stop) {
  switch (stop.kind) {
    case StopKind::village: return "A village: a hit is healed, rations are sold, and there may be a recruit.";
    case StopKind::camp:
      if (stop.country == Country::forest)
        return "A camp: all hits are healed if everyone eats. Longbowmen cut new arrows.";
      return "A camp: all hits are healed if everyone eats.";
    case StopKind::crossing: return "The open road: no rest, but who knows what you may meet.";
    case StopKind::lair:
      return formatted("The lair of {}: a delve by lantern light, and the richest spoils.",
                       desk.lore.province(desk.company.expedition->danger).master);
    case StopKind::battle: break;
  }
  return aboutBattleStop(desk, stop);
}

void RoadMap::drawCountry(Ui& ui, App& app, Rect rect, const CompanyDesk& desk) {
  const Expedition& road = *desk.company.expedition;
  const std::uint16_t seed = road.stops.empty() ? 0 : road.stops[0].seed;
  if (seed_ != seed) {
    seed_ = seed;
    country_ = {generatedMap(seed, {landscapeOf(desk.lore.province(road.danger).grounds[0]).theme}, 40, 40, 0),
                Board::tape};
  }

  const Camera& camera = picture_.drawWhole(ui, app, rect.inset(frameWidth), country_);
  Painter::box(camera.visible(), faded(palette::parchment, 0.5F));
  drawFrame(camera);
}

std::optional<std::size_t> RoadMap::draw(Ui& ui, App& app, Rect rect, const CompanyDesk& desk,
                                         std::optional<std::size_t> chosen) {
  const Company& company = desk.company;
  const Expedition& road = *company.expedition;
  drawCountry(ui, app, rect, desk);

  drawRoadsFrom(rect, road, nullptr);
  for (const Stop& stop : road.stops) drawRoadsFrom(rect, road, &stop);

  drawPlace(ui, placeOfStop(rect, road, nullptr), Icon::castle, "The base", palette::blue, 0);
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < road.stops.size(); ++i) {
    const Stop& stop = road.stops[i];
    if (drawStop(ui, placeOfStop(rect, road, &stop), desk, stop, chosen == i)) pressed = i;
  }

  const Vec besideCompany = placeOfStop(rect, road, road.here()) + Vec{-25, -20};
  drawShield(ui, besideCompany, 26, palette::blue, iconOf(company.squads[0].banner.arms));
  return pressed;
}

}  // namespace mettle::ui
