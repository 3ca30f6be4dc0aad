#pragma once

#include <cstdint>
#include <string>

#include "core/names.hpp"

namespace mettle {

/// The charge on a player's shield.
enum class Arms : std::uint8_t { lily, stag, lion, boar, wolf, eagle };
constexpr std::string_view namesOf(Arms) { return "lily stag lion boar wolf eagle"; }

/// The picture on a piece.
enum class Emblem : std::uint8_t {
  helm,
  swords,
  bowman,
  cannon,
  hood,
  farmer,
  barbute,
  horse,
  musket,
  pike,
  // From here on, those that are offered for monsters.
  goblin,
  imp,
  orc,
  brute,
  warg,
  howler,
  giant,
  ogre,
  troll,
  lizard,
  jackal,
  ape,
  dragon,
  rat,
  ghost,
  skull,
  cart,
  cowl,
  mitre,
  mask,
  burrow,
  lyre,
  dog,
};
constexpr std::string_view namesOf(Emblem) {
  return "helm swords bowman cannon hood farmer barbute horse musket pike goblin imp orc brute warg howler giant ogre "
         "troll lizard jackal ape dragon rat ghost skull cart cowl mitre mask burrow lyre dog";
}

/// What a player's force is known by.
struct Banner {
  std::string name;
  Arms arms = Arms::lily;

  bool operator==(const Banner&) const = default;
};

}  // namespace mettle
