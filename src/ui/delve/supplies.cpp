// What is always in view in a delve.
#include "games/brigandine/delve_party.hpp"
#include "ui/delve/delve_desk.hpp"
#include "ui/words/delve_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

struct Reading {
  std::string_view name;
  Icon icon{};
  std::string figure;
  bool isLow = false;
  Remark about;
};

std::array<Reading, 5> readingsOf(const Scene& scene) {
  const Chart& chart = scene.chart();
  const int timeLeft = std::max(0, scene.deadline() - chart[Gauge::time]);
  const int fresh = std::max(0, mostStrain - chart[Gauge::strain]);
  const double risk = alarmLevel(chart) / static_cast<double>(sides(wanderCheck(chart).dice.die));

  return {{
      {"Time left",
       Icon::hourglass,
       timeOfRounds(timeLeft),
       timeLeft <= 6,
       {formatted("{} gone, and {} left.", timeOfRounds(chart[Gauge::time]), timeOfRounds(timeLeft)), "D1"}},
      {"Oil",
       Icon::lantern,
       timeOfRounds(lightLeft(chart)),
       lightLeft(chart) <= 6,
       {formatted("{} in the light, with {} and {} to come.", timeOfRounds(chart[Gauge::flame]),
                  counted(chart[Gauge::flasks], "flask"), counted(chart[Gauge::torches], "torch", "torches")),
        "D3"}},
      {"Rations",
       Icon::bread,
       concat(chart[Gauge::rations]),
       false,
       {"A rest with a ration gives each wounded soldier back a hit.", "D1"}},
      {"Rest due",
       Icon::camp,
       fresh == 0 ? "now" : timeOfRounds(fresh),
       fresh == 0,
       {formatted("{} before the party must rest, or fight weary.", counted(fresh, "round")), "D1"}},
      {"Alarm",
       Icon::bell,
       formatted("{}/{}", alarmLevel(chart), highestAlarm),
       alarmLevel(chart) > 1,
       {formatted("{} of noise, and each three are a level. In each round there is a {} chance that something comes.",
                  counted(chart[Gauge::alarm], "point"), percent(risk)),
        "D8"}},
  }};
}

}  // namespace

void drawSupplies(Ui& ui, Rect row, const Battle& battle) {
  Painter::box(row, palette::panel);
  const bool isWorded = row.width() >= 700;
  const auto readings = readingsOf(battle.shownScene());
  const auto widthOf = [&](const Reading& reading) {
    return 24 + (isWorded ? ui.widthOf(reading.name, sans(15, 0)) + 6 : 0) + ui.widthOf(reading.figure, serif(17, 0));
  };

  float spare = row.width();
  for (const Reading& reading : readings) spare -= widthOf(reading);
  const float gap = std::clamp(spare / real(readings.size()), 0.0F, 36.0F);
  row.left += (spare - (gap * real(readings.size() - 1))) / 2;

  for (const Reading& reading : readings) {
    Rect place = row.cutLeft(widthOf(reading), gap);
    ui.expose(place, concat(reading.name, ": ", reading.figure), {Role::paragraph});
    ui.explain(place, reading.name, reading.about);

    ui.icon(reading.icon, place.cutLeft(20, 4).middle(), 19, reading.isLow ? onPanel.harm : palette::gold);
    if (isWorded) place.left += ui.text(place, reading.name, sans(15, palette::muted)) + 6;
    ui.text(place.inset(-1, 0), reading.figure, serif(17, reading.isLow ? onPanel.harm : palette::text));
  }
}

}  // namespace mettle::ui
