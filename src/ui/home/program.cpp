#include "ui/home/program.hpp"

#include <chrono>

#include "core/changes.hpp"
#include "ui/library/unsaved_sign.hpp"
#include "ui/shell/open_table.hpp"
#include "ui/shell/screens.hpp"
#include "ui/shell/settings.hpp"
#include "ui/table/ways_in.hpp"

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

  bool frame(Input input) override {
    while (ui_.doTaskAfterFrame()) {
    }

    app_.background = {};
    ui_.beginFrame(input);
    app_.terrain.beginFrame(ImGui::GetIO().DeltaTime);

    yieldToLaterWindow();
    takeNews(input);
    // An import or another window may have brought settings.
    if (changes(shelfVersion_, app_.shelfVersion())) ui_.preferences = storedPreferences(app_);
    tellOfUpdate();
    if (const std::optional<std::string> rule = ui_.takeRule()) app_.visit(rulebookScreen(*rule));

    unsaved_.draw(ui_, app_);
    app_.screen(ui_).draw(ui_, app_);

    // What the player has just done goes to his friends now, and not after the frame has been drawn.
    if (workOnTable() != Work::none) ui_.animate();
    return ui_.endFrame() || app_.terrain.wantsFrame();
  }

  bool isPreparing() const override { return ui_.hasTasksAfterFrame() || app_.latestScreen().isPreparing(); }

  Work work() override {
    if (ui_.doTaskAfterFrame()) return Work::more;

    if (Screen& screen = app_.latestScreen(); screen.isPreparing()) {
      forOneSlice([&] {
        screen.prepare();
        return screen.isPreparing() ? Work::more : Work::none;
      });
      return Work::more;
    }

    const Work atTable = workOnTable();
    if (atTable == Work::none) return forOneSlice([&] { return stepForScreen(); });

    const bool hasNews = atTable != Work::more;
    return hasNews ? Work::moreAndNews : atTable;
  }

 private:
  Work workOnTable() {
    const std::shared_ptr<OpenTable> table = app_.table.lock();
    return table ? table->work() : Work::none;
  }

  /// Whatever screen the table was on gives way with it.
  void yieldToLaterWindow() {
    const std::shared_ptr<OpenTable> table = app_.table.lock();
    if (!table || !table->isSuperseded()) return;

    table->leave();
    app_.go(supersededScreen(*table));
  }

  static Work forOneSlice(const std::function<Work()>& step) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds slice(2);

    const auto deadline = Clock::now() + slice;
    Work outcome = Work::more;
    while (outcome == Work::more && Clock::now() < deadline) outcome = step();
    return outcome;
  }

  Work stepForScreen() {
    if (app_.terrain.bake()) return Work::more;
    return app_.background ? app_.background() : Work::none;
  }

  /// Reading it and showing it would be too much for one frame. But a program that starts with one shows nothing else.
  void takeLink(std::string link) {
    if (ImGui::GetFrameCount() == 1) {
      receive(ui_, app_, std::move(link));
    } else {
      receiveAfterFrame(ui_, app_, std::move(link));
    }
  }

  /// What has happened outside the program since the last frame.
  void takeNews(Input& input) {
    if (input.graphicsRenewed) app_.terrain.renew();
    if (input.storageChanged) app_.shelvesChanged();

    if (input.link) takeLink(std::move(*input.link));
    if (input.unreadable) refuseToOpen(ui_, *input.unreadable);
    if (input.failure) ui_.alert(*input.failure);
  }

  void tellOfUpdate() {
    if (ui_.platform().offline() != Offline::outdated || toldOfUpdate_) return;

    toldOfUpdate_ = true;
    ui_.inform("A new version of Mettle is ready. It starts when you next load the page, and keeps your games.");
  }

  Ui ui_;
  App app_;
  UnsavedSign unsaved_;
  int shelfVersion_ = 0;
  bool toldOfUpdate_ = false;
};

}  // namespace

std::unique_ptr<Program> newShell(Platform& platform) { return std::make_unique<Shell>(platform); }

}  // namespace mettle::ui
