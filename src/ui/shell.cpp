#include "ui/shell.hpp"

#include "core/overloaded.hpp"
#include "store/link.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {
namespace {

class Shell final : public Program {
 public:
  explicit Shell(Platform& platform) : ui_(platform), app_(platform) { app_.go(homeScreen()); }

  bool frame(const Input& input) override {
    ui_.beginFrame(input);
    app_.terrain.beginFrame(ImGui::GetIO().DeltaTime);
    if (input.link) receive(ui_, app_, *input.link);
    if (const std::optional<std::string> rule = ui_.takeRule()) app_.visit(rulebookScreen(*rule));
    app_.screen(ui_).draw(ui_, app_);
    return ui_.endFrame() || app_.terrain.wantsFrame();
  }

 private:
  Ui ui_;
  App app_;
};

}  // namespace

void startBattle(Ui& ui, App& app, Setup setup) {
  try {
    app.go(battleScreen(Match(std::move(setup), app.newSeed()), ""));
  } catch (const BadInput& error) {
    ui.alert(concat("This battle cannot be fought: ", error.what(), '.'));
  }
}

void receive(Ui& ui, App& app, std::string_view linkOrJson) {
  ui.dismissNotice();
  ui.animate();
  try {
    std::visit(Overloaded{
                   [&](Record&& record) { app.go(battleScreen(Match(std::move(record)), "")); },
                   [&](Scenario&& scenario) { startBattle(ui, app, std::move(scenario.setup)); },
                   [&](bravado::Army&& army) {
                     std::string key;
                     app.save(ui, key, army);
                     app.go(armyBuilder(std::move(army), key));
                   },
                   [&](const bravado::Era& era) {
                     std::string key;
                     app.save(ui, key, era);
                     app.go(newArmyBuilder(app, era));
                   },
                   [&](const brigandine::Class& monster) {
                     std::string key;
                     app.save(ui, key, monster);
                     app.go(bestiaryScreen(false));
                   },
                   [&](brigandine::Roster&& roster) {
                     std::string key;
                     app.save(ui, key, roster);
                     app.go(squadBuilder(std::move(roster), key));
                   },
               },
               store::fromText(linkOrJson));
  } catch (const BadInput& error) {
    ui.alert(concat("That cannot be opened: ", error.what(), ". Nothing saved here was changed."));
  }
}

std::unique_ptr<Program> newShell(Platform& platform) { return std::make_unique<Shell>(platform); }

}  // namespace mettle::ui
