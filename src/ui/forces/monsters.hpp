#pragma once

// Monsters in lists and on cards, and the editor for a player's own.

#include "games/brigandine/soldier.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// A monster that is saved, or shipped if it has no key.
struct ListedMonster {
  std::string key;
  brigandine::Class kind;
};

/// The player's own, newest first, then the shipped ones.
std::vector<ListedMonster> listMonsters(App& app);
brigandine::Classes monsterKinds(App& app);
/// The classes of soldier that the player has made.
brigandine::Classes ownClasses(App& app);

/// The contents of its card, cut from the top of the column.
void drawMonster(Ui& ui, Rect& column, const brigandine::Class& kind);
/// Small cards for these kinds of soldier or monster. Returns the one that was pressed, if any.
const brigandine::Class* drawKinds(Ui& ui, Rect& column, std::span<const brigandine::Class> kinds,
                                   std::string_view verb);

/// A copy with an id of its own, so that it can stand in a battle beside what it was copied from.
brigandine::Class copyOfMonster(App& app, brigandine::Class kind);
/// Every figure of a monster, or of a class. It allows only what the rules can play.
void drawMonsterEditor(Ui& ui, Rect& column, brigandine::Class& kind);

}  // namespace mettle::ui
