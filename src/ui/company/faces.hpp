#pragma once

// A company's soldiers as people.

#include "render/portrait.hpp"
#include "ui/company/desk.hpp"

namespace mettle::ui {

Portrait portraitOf(const CompanyDesk& desk, const campaign::Member& member);
Sex sexOfName(std::string_view name, const campaign::Lore& lore);

/// What he is known for, or else where he came from.
std::string reputeOf(const CompanyDesk& desk, const campaign::Member& member);

}  // namespace mettle::ui
