#pragma once

#include <cstdint>

#include "core/names.hpp"

namespace mettle {

/// What is on a unit's stand.
enum class Figures : std::uint8_t {
  line,
  archers,
  skirmishers,
  pikes,
  horse,
  guns,
  legion,
  warriors,
  shields,
  elephant,
  chariot,
  catapult,
  squad,
  machineGun,
  mortar,
  antiTankGun,
  tank,
  halfTrack,
  armouredCar,
};
constexpr std::string_view namesOf(Figures) {
  return "line archers skirmishers pikes horse guns legion warriors shields elephant chariot catapult squad "
         "machine-gun mortar anti-tank-gun tank half-track armoured-car";
}

}  // namespace mettle
