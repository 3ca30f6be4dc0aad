#pragma once

#include "core/names.hpp"
#include "core/refusal.hpp"
#include "match/setup.hpp"

namespace mettle::cli {

/// The value that an argument names. Throws BadInput, listing the names.
template <Named E>
E argument(std::string_view option, std::string_view given) {
  const std::optional<E> value = valueNamed<E>(given);
  if (!value) throw BadInput(concat(option, ": \"", given, "\" is not one of: ", namesOf(E{})));
  return *value;
}

inline Controller computerIn(std::string_view seat) {
  const auto level = argument<Controller>("--seat", seat);
  require(!isPerson(level), "--seat: only the computer can play here");
  return level;
}

/// The two players of --seats.
inline std::array<Controller, 2> computersIn(const std::vector<std::string>& seats) {
  require(seats.size() == 2, "--seats: give two players, such as recruit,random");
  const std::array players{argument<Controller>("--seats", seats[0]), argument<Controller>("--seats", seats[1])};
  require(std::ranges::none_of(players, isPerson), "--seats: only the computer can play here");
  return players;
}

}  // namespace mettle::cli
