// What passes between a screen that needs a roster and the builder that it opens.
#pragma once

#include "games/all/any_game.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// In the order of `ForceKind`.
using AnyRoster = std::variant<brigandine::Roster, bravado::Army>;

/// A roster that is saved, or ready-made if it has no key.
struct ListedRoster {
  std::string key;
  AnyRoster roster;
};

/// What a screen wants for one of its seats. The screen waits underneath while the roster is chosen or built.
struct RosterRequest {
  GameId game{};
  Side side = 0;
  /// What a new one starts with.
  brigandine::Terms terms;
  std::optional<bravado::Era> era;
  /// V1: those that other armies bring to its side.
  std::size_t alliedCommanders = 0;
  /// What else this screen has against a roster, if anything.
  std::function<std::string(const AnyRoster&)> whyNot;
  std::function<void(Ui&, const ListedRoster&)> take;
};

}  // namespace mettle::ui
