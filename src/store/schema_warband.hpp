#pragma once

// How Warband's types are stored.

#include "games/warband/game.hpp"
#include "store/schema_bravado.hpp"
#include "store/schema_brigandine.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, warband::Forces& forces) {
  warband::Options& options = forces.options;
  archive(optionally("terms", options.terms, warband::Options{}.terms),
          optionally("fewest-pieces", options.fewestPieces, warband::usualPieces), options.command, options.melee);
  archive(optionally("long-game", options.longGame, archive.version >= 2).since(2));
  transferRosters(archive, forces);
}

template <class Archive>
void serialize(Archive& archive, warband::Step& step) {
  archive(step.command, step.combat);
}

}  // namespace mettle::store
