#include "ui/company/road_map.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

/// The road runs across a wide map, and down a tall one.
Vec placeOfStop(Rect rect, const Stop* stop) {
  const float along = stop == nullptr ? 0 : real(stop->depth) / deepest;
  const float aside = stop == nullptr ? 0.5F : real(stop->lane) / 100;
  const Vec wobble = stop == nullptr ? Vec{} : Vec{real(stop->seed % 17) - 8, real(stop->seed % 13) - 6};
  const bool wide = rect.width() > rect.height();
  rect = wide ? rect.inset(52, 22).moved({0, -10}) : rect.inset(22, 48).moved({0, -8});
  return rect.min() + wobble + (Vec{rect.width(), rect.height()} * (wide ? Vec{along, aside} : Vec{aside, along}));
}

void drawRoad(Vec from, Vec to, bool travelled, bool open) {
  const Vec bend = mix(from, to, 0.5F) + (across(to - from) * (std::fmod(from.x + to.y, 2.0F) < 1 ? 0.12F : -0.12F));
  std::array<Vec, 13> points;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = mix(mix(from, bend, real(i) / 12), mix(bend, to, real(i) / 12), real(i) / 12);
  Painter::polyline(points, faded(palette::ivory, 0.7F), travelled ? 8 : 6);
  travelled ? Painter::polyline(points, palette::blue, 4)
            : Painter::dashed(points, faded(palette::ink, open ? 1 : 0.5F), open ? 3 : 2, 6);
}

void drawPlace(const Ui& ui, Vec at, Icon icon, std::string_view name, Colour fill, int pips) {
  Painter::disc(at + Vec{0, 2}, 24, faded(palette::black, 0.3F));
  Painter::disc(at, 22, fill, palette::ivory, 2);
  ui.icon(icon, at, 28, palette::ivory);
  for (int pip = 0; pip < pips; ++pip)
    Painter::shape(Painter::polygon(at + Vec{(real(pip) - (real(pips - 1) / 2)) * 11, -24}, 6, 4), palette::tape,
                   palette::ink);
  const Style style = serif(14, palette::ink);
  const Rect label = Rect::around(at + Vec{0, 35}, ui.widthOf(name, style) + 12, 19);
  Painter::box(label, faded(palette::ivory, 0.92F), 4);
  ui.text(label, name, style, Align::centre);
}

}  // namespace

std::string aboutStop(const Expedition& road, const Stop& stop) {
  constexpr std::array missions{"Drive them off.",     "Hold the flags.",          "Kill their chief.",
                                "Break through them.", "Hold out for six rounds.", "One side will be surprised."};
  const Peril& peril = perilOf(road.danger);
  switch (stop.kind) {
    case StopKind::village: return "A village: rations, a way home for the dropped, and perhaps a recruit.";
    case StopKind::camp:
      return concat("A camp: a hit is healed if everyone eats.",
                    stop.theme == Theme::forest ? " Longbowmen cut new arrows." : "");
    case StopKind::lair: return concat("The lair of ", peril.mastersName, ", and the richest spoils.");
    default:
      return concat(
          entryFor(stop.difficulty, std::array{"An easy fight, for small spoils. ", "A fair fight, for fair spoils. ",
                                               "A hard fight, for rich spoils. "}),
          entryFor(stop.mission, missions));
  }
}

std::optional<std::size_t> RoadMap::draw(Ui& ui, App& app, Rect rect, const Company& company,
                                         std::optional<std::size_t> chosen) {
  const Expedition& road = *company.expedition;
  const std::uint16_t seed = road.stops.empty() ? 0 : road.stops[0].seed;
  if (std::exchange(seed_, seed) != seed)
    country_ = {generatedMap(seed,
                             std::array{Theme::farmland, Theme::hills, Theme::hills, Theme::river,
                                        Theme::forest}[road.danger - 1U],
                             40, 40, 0),
                Board::tape};
  const Camera& camera = picture_.drawWhole(ui, app, rect.inset(frameWidth), country_);
  Painter::box(camera.visible(), faded(palette::parchment, 0.5F));
  drawFrame(camera);

  const auto visited = [&](const Stop* stop) {
    return stop == nullptr || std::ranges::count(road.trail, stop - road.stops.data()) > 0;
  };
  std::vector<const Stop*> places{nullptr};
  for (const Stop& stop : road.stops) places.push_back(&stop);
  for (const Stop* from : places) {
    for (const Stop& to : road.stops) {
      if (leadsTo(from, to))
        drawRoad(placeOfStop(rect, from), placeOfStop(rect, &to), visited(from) && visited(&to), from == road.here());
    }
  }
  drawPlace(ui, placeOfStop(rect, nullptr), Icon::castle, "The base", palette::blue, 0);
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < road.stops.size(); ++i) {
    const Stop& stop = road.stops[i];
    const Vec at = placeOfStop(rect, &stop);
    const std::string name = nameOfStop(stop);
    const std::string about =
        concat(&stop == road.here() ? "You are here. " : (leadsTo(road.here(), stop) ? "A day away. " : ""),
               aboutStop(road, stop));
    if (ui.press(Rect::around(at, 52, 52), name, {.value = about, .on = chosen == i})) pressed = i;
    if (chosen == i) Painter::disc(at, 28, palette::gold, palette::ink, 1.5F);
    const bool passed = std::cmp_less_equal(stop.depth, road.trail.size());
    const Colour own = stop.hasBattle() ? palette::red : onParchment.done;
    drawPlace(ui, at,
              entryFor(stop.kind, std::array{Icon::swords, Icon::village, Icon::camp,
                                             road.danger == dragonDanger ? Icon::dragon : Icon::lair}),
              name,
              passed && !(&stop == road.here() && road.halt != Halt::free)
                  ? (visited(&stop) ? palette::blue : palette::outline)
                  : own,
              stop.kind == StopKind::battle && !passed ? 1 + static_cast<int>(stop.difficulty) : 0);
  }
  drawShield(ui, placeOfStop(rect, road.here()) + Vec{-25, -20}, 26, palette::blue,
             iconOf(company.squads[0].banner.arms));
  return pressed;
}

}  // namespace mettle::ui
