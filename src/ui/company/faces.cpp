#include "ui/company/faces.hpp"

#include "campaign/career.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

Garb garbOf(brigandine::Armour armour) {
  using enum Garb;
  return entryFor(armour, std::array{cloth, cloth, leather, leather, mail, plate, plate, plate});
}

}  // namespace

Sex sexOfName(std::string_view name, const Lore& lore) {
  if (std::ranges::contains(lore.people.women, name)) return Sex::woman;
  return std::ranges::contains(lore.names, name) ? Sex::man : Sex::unknown;
}

Portrait portraitOf(const CompanyDesk& desk, const Member& member) {
  return {.seed = lookOf(desk.company, member),
          .emblem = desk.classOf(member).emblem,
          .garb = garbOf(member.soldier.kit.armour),
          .sex = sexOfName(member.soldier.name, desk.lore),
          .rank = member.soldier.rank,
          .scarred = !member.wounds.empty(),
          .fallen = member.duty == Duty::fallen};
}

std::string reputeOf(const CompanyDesk& desk, const Member& member) {
  if (!member.feat.empty()) return member.feat;
  if (desk.classOf(member).is(brigandine::Trait::hound)) return "Has commanded men";
  return member.soldier.men > 1 ? "All from one parish" : backgroundOf(lookOf(desk.company, member), desk.lore);
}

}  // namespace mettle::ui
