#include "ui/brigandine/squad_list.hpp"

#include "store/content.hpp"
#include "ui/brigandine/soldier_card.hpp"
#include "ui/containers.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

class SquadsScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (std::exchange(version_, app.shelfVersion()) != version_) unreadable_ = listSquads(app, squads_);
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Squads", "Brigandine").pressed) app.go(homeScreen());
    scrollArea(ui, screen.inset(std::max(12.0F, (screen.width() - 1160) / 2), 0), "squads", [&](Rect& column) {
      column.top += 20;
      Rect top = column.cutTop(58, 16);
      if (button(ui, top.cutLeft(ui.narrow() ? top.width() : 280), "New squad",
                 {.look = Look::primary, .icon = Icon::quill}))
        app.go(newSquadBuilder(app));
      const std::size_t saved = squads_.size() - store::readyMadeSquads().size();
      if (saved > 0) caption(ui, column, "Yours");
      grid(column, saved, 340, 140, [&](std::size_t i, Rect rect) { drawSquad(ui, app, rect, squads_[i]); });
      if (unreadable_ > 0)
        ui.paragraph(
            column,
            concat(counted(unreadable_, "saved squad"), " cannot be read by this version, and will be left alone."),
            sans(15, onPanel.harm), 8);
      caption(ui, column, "Ready-made");
      grid(column, squads_.size() - saved, 340, 140,
           [&](std::size_t i, Rect rect) { drawSquad(ui, app, rect, squads_[saved + i]); });
    });
    if (version_ != app.shelfVersion()) ui.animate();
  }

 private:
  void drawSquad(Ui& ui, App& app, Rect rect, const ListedSquad& squad) {
    const std::string& name = squad.roster.banner.name;
    drawCard(ui, rect, false);
    Rect buttons = rect.inset(8, 4).cutBottom(touchSize);
    const auto action = [&](std::string_view verb) {
      return button(ui, buttons.cutRight(76), concat(verb, ' ', name), {.look = Look::quiet, .text = verb});
    };
    if (!squad.key.empty() && action("Delete")) app.discard(ui, squad.key, name);
    if (!squad.key.empty() && action("Copy")) {
      Roster copy = squad.roster;
      if (copy.banner.name.size() + 7 <= maxNameLength) copy.banner.name += " (copy)";
      std::string key;
      app.save(ui, key, copy);
      version_ = -1;
    }
    if (action("Fight")) app.go(brigandineSetup(squad.roster));
    if (ui.press(rect, name)) app.go(squadBuilder(squad.roster, squad.key));
    ui.text(buttons.inset(8, 0), squad.key.empty() ? "Open to make it yours" : "Open", sans(16, palette::gold));
    drawSquadSummary(ui, rect.inset(16, 12).cutTop(78), squad.roster, 0);
  }

  int version_ = -1;
  int unreadable_ = 0;
  std::vector<ListedSquad> squads_;
};

}  // namespace

int listSquads(App& app, std::vector<ListedSquad>& squads) {
  squads.clear();
  int unreadable = 0;
  for (const std::string& key : app.library.keys(store::Shelf::rosters)) {
    try {
      store::Document document = app.library.open(key);
      if (auto* roster = std::get_if<Roster>(&document)) squads.push_back({key, std::move(*roster)});
    } catch (const BadInput&) {
      ++unreadable;
    }
  }
  for (const Roster& roster : store::readyMadeSquads()) squads.push_back({"", roster});
  return unreadable;
}

void drawSquadSummary(Ui& ui, Rect rect, const Roster& roster, Side side) {
  const Classes& classes = store::shippedClasses();
  drawShield(ui, rect.cutLeft(48, 14).middle(), 44, palette::ofSide(side), iconOf(roster.banner.arms));
  Rect top = rect.cutTop(rect.height() / 2);
  const bool legal = !judgeRoster(roster, classes, roster.terms);
  const std::string points = concat(counted(pointsOf(roster, classes), "point"), legal ? "" : " · not legal");
  top.right -= ui.text(top, points, sans(15, legal ? ui.surface.muted : ui.surface.harm), Align::right) + 8;
  ui.text(top, roster.banner.name, serif(21, ui.surface.text));
  const float pitch = std::min(38.0F, rect.width() / real(std::max<std::size_t>(roster.soldiers.size(), 1)));
  for (const Soldier& soldier : roster.soldiers) {
    const Class& soldierClass = classNamed(classes, soldier.classId);
    const Rect place = rect.cutLeft(pitch);
    drawToken(ui, {place.left + 16, place.middle().y}, 15,
              {.side = side,
               .icon = iconOf(soldierClass.emblem),
               .hits = soldier.men,
               .startingHits = soldier.men > 1 ? soldier.men : 0});
    if (!Ui::byTouch()) ui.explain(place, soldier.name, classLine(soldier, soldierClass, soldier.men));
  }
}

std::unique_ptr<Screen> squadsScreen() { return std::make_unique<SquadsScreen>(); }

}  // namespace mettle::ui
