#include "ui/home/program.hpp"

#include <chrono>

#include "core/changes.hpp"
#include "ui/library/unsaved_sign.hpp"
#include "ui/shell/screens.hpp"
#include "ui/shell/settings.hpp"

namespace mettle::ui {
namespace {

class Shell final : public Program {
 public:
  explicit Shell(Platform& platform) : ui_(platform), app_(platform) {
    ui_.preferences = storedPreferences(app_);
    app_.library.expire(App::clock());
    app_.go(homeScreen());
  }

  float scale() const override { return scaleOf(ui_.preferences.textSize); }

  bool mayClose() override {
    app_.library.retry();
    return app_.library.unsaved().empty();
  }

  bool frame(const Input& input) override {
    app_.background = {};
    ui_.beginFrame(input);
    app_.terrain.beginFrame(ImGui::GetIO().DeltaTime);
    if (input.graphicsRenewed) app_.terrain.renew();
    if (input.storageChanged) app_.shelvesChanged();
    if (input.link) receive(ui_, app_, *input.link);
    if (input.unreadable) refuseToOpen(ui_, *input.unreadable);
    if (input.failure) ui_.alert(*input.failure);
    // An import or another window may have brought settings.
    if (changes(shelfVersion_, app_.shelfVersion())) ui_.preferences = storedPreferences(app_);
    if (ui_.platform().offline() == Offline::outdated && !std::exchange(toldOfUpdate_, true))
      ui_.inform("A new version of Mettle is ready. It starts when you next load the page, and keeps your games.");
    if (const std::optional<std::string> rule = ui_.takeRule()) app_.visit(rulebookScreen(*rule));
    unsaved_.draw(ui_, app_);
    app_.screen(ui_).draw(ui_, app_);
    return ui_.endFrame() || app_.terrain.wantsFrame();
  }

  Work work() override {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(4);
    Work outcome = app_.background ? Work::more : Work::none;
    while (outcome == Work::more && std::chrono::steady_clock::now() < deadline) outcome = app_.background();
    return outcome;
  }

 private:
  Ui ui_;
  App app_;
  UnsavedSign unsaved_;
  int shelfVersion_ = 0;
  bool toldOfUpdate_ = false;
};

}  // namespace

std::unique_ptr<Program> newShell(Platform& platform) { return std::make_unique<Shell>(platform); }

}  // namespace mettle::ui
