#include "ui/company/table_choice.hpp"

namespace mettle::ui {

std::optional<Choice> holdUpAt(OpenTable& table) {
  live::Device& device = table.device();
  const live::SharedTable& shared = *device.table();

  if (device.replica().diverged()) {
    const auto insist = [&table](Ui&) { table.did(table.device().insist()); };
    return Choice{"Records differ: go on from mine", insist, Icon::gavel, device.isHost() ? "" : "The leader chooses."};
  }
  if (device.courier().needsTrust())
    return Choice{"Moves are missing: take them on trust", [&device](Ui&) { device.replica().adoptOffer(true); }};

  const remote::TableState& state = shared.state();
  if (shared.inBattle() || state.closed || (device.isHost() && !state.draw)) return std::nullopt;
  if (device.isHeldUpByWitness())
    return Choice{"Roll without a witness", [&device](Ui&) { device.rollAlone(); }, Icon::dice};
  if (state.draw) return Choice{"Rolling…", [](Ui&) {}, Icon::dice, "The dice are on their way."};

  return Choice{formatted("{} leads", state.members[state.host].name), [](Ui&) {}, Icon::flag,
                "The leader decides where the company goes."};
}

}  // namespace mettle::ui
