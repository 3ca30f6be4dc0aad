#pragma once

#include <imgui_internal.h>

#include "support/matches.hpp"
#include "support/memory_storage.hpp"
#include "ui/battle/prompter.hpp"
#include "ui/game_views/views.hpp"

namespace mettle::test {

/// A platform with no window, in an ImGui context of its own.
class NoWindow final : public Platform {
 public:
  NoWindow() { ImGui::CreateContext(); }
  ~NoWindow() override { ImGui::DestroyContext(); }

  Storage& storage() override { return storage_; }
  std::optional<std::string> site() const override { return std::nullopt; }
  std::string glslVersion() const override { return {}; }
  bool prefersReducedMotion() const override { return true; }
  bool hasPage() const override { return false; }
  std::optional<Glyph> glyphOf(char32_t, int, bool) override { return std::nullopt; }
  void showMirror(const Mirror&, const Mirror&) override {}
  void grant(Wishes) override {}
  void play(std::span<const float>) override {}
  std::string print(const std::string&) override { return {}; }
  std::optional<std::string> saveFile(const std::string&, std::string_view) override { return std::nullopt; }

 private:
  MemoryStorage storage_;
};

/// A person at a battle, who is offered the battle screen's choices. Only one can sit at a time.
class Sitting {
 public:
  explicit Sitting(Match match) : battle(std::move(match), {}, SIZE_MAX), view(ui::viewOf(battle)) {}

  /// Lets everything else happen, and returns what he is then asked; none if the battle is over.
  std::optional<ui::Decision> asked() {
    battle.playOn([] { return false; });
    battle.skip();
    battle.show(0, {});
    if (!battle.ready()) return std::nullopt;

    view->update();
    return prompter_.decision(battle, *view);
  }

  void take(const ui::Choice& choice) { choice.take(ui_); }

  /// Whether the decision is taken for him, after so many more seconds.
  bool endsByItself(const ui::Decision& decision, double seconds) {
    ImGui::GetCurrentContext()->Time += seconds;
    return prompter_.shouldFinish(ui_, decision);
  }

  /// Returns whether the decision has a choice of this name.
  bool takeIfOffered(const ui::Decision& decision, std::string_view label) {
    std::vector<ui::Choice> choices = decision.extras;
    choices.push_back(decision.primary);
    if (decision.secondary) choices.push_back(*decision.secondary);

    const auto found = std::ranges::find(choices, label, &ui::Choice::label);
    if (found != choices.end()) take(*found);
    return found != choices.end();
  }

 private:
  NoWindow platform_;
  ui::Ui ui_{platform_};
  ui::Prompter prompter_;

 public:
  ui::Battle battle;
  std::unique_ptr<ui::GameView> view;
};

}  // namespace mettle::test
