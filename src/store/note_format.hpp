// The bytes of what passes between the devices at a live table. Each reader checks every bound, and throws BadInput.
#pragma once

#include "remote/table_notes.hpp"

namespace mettle::store {

/// It begins with the version of the rules.
std::string toBytes(const remote::Note& note);
/// None if it does not begin with one.
std::optional<std::uint16_t> rulesOfNote(std::string_view bytes);
remote::Note noteFrom(std::string_view bytes);

/// A message is a list of notes.
std::string toBytes(const std::vector<remote::Signed>& notes);
std::vector<remote::Signed> notesFrom(std::string_view bytes);

std::string toBytes(const remote::Deed& deed);

std::string toBytes(const remote::TableState& state);
/// It has been through `checkTableState`.
remote::TableState stateFrom(std::string_view bytes);

}  // namespace mettle::store
