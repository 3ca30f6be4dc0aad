#include "ui/company/visitors.hpp"

#include "campaign/muster.hpp"
#include "store/link.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace campaign;

bool JoinDialog::draw(Ui& ui, App& app) {
  std::optional<brigandine::Roster> squad;
  const Contents contents = [&](Rect& column) {
    ui.paragraph(
        column,
        "A friend can muster a squad at home and send its link. If you scan its QR code instead, it is listed below.",
        sans(16, palette::muted), 8);
    Rect row = column.cutTop(touchSize, 8);
    if (button(ui, row.cutRight(80, 8), "Join")) {
      const auto failure = failureOf([&] {
        store::Document document = store::fromText(link_);
        require(std::holds_alternative<brigandine::Roster>(document), "it is not a squad");
        squad = std::get<brigandine::Roster>(std::move(document));
      });
      if (failure) ui.alert(concat("That cannot join: ", *failure, '.'));
    }
    textField(ui, row, "Link", link_, sans(16, palette::text), 100'000);
    if (button(ui, column.cutTop(touchSize, 12), "A player who will recruit here", {.icon = Icon::dice})) {
      const std::vector<std::string>& names = content::suggestedNames().squads;
      squad.emplace().banner.name = app.random.pick(names);
      while (std::ranges::any_of(desk_.company.squads,
                                 [&](const Squad& other) { return other.banner.name == squad->banner.name; }))
        squad->banner.name = app.random.pick(names);
    }
    for (const ListedRoster& listed : rosters_) {
      const auto& roster = std::get<brigandine::Roster>(listed.roster);
      const bool legal = !judgeRoster(roster, desk_.lore.classes, desk_.company.terms);
      if (!legal && listed.key.empty()) continue;
      const Rect rect = column.cutTop(88, 8);
      if (ui.press(rect, roster.banner.name, {.value = listed.key.empty() ? "Ready-made" : "Yours"})) squad = roster;
      drawCard(ui, rect, false);
      drawSummary(ui, rect.inset(14, 8), roster, 0, legal);
    }
  };
  const bool closed = dialog(ui, "Add a player", 540, contents, onPanel);
  if (squad && squad->loan && squad->loan->company == desk_.company.id) {
    app.go(companyScreen(desk_.company, desk_.key, *squad));
    return false;
  }
  return !closed && !(squad && desk_.did(ui, app, join(desk_.company, *squad, desk_.lore)));
}

bool MergerDialog::draw(Ui& ui, App& app) {
  bool done = false;
  const bool closed = dialog(ui, "A squad comes back", 540, [&](Rect& column) {
    ui.paragraph(column,
                 merger_.changes.empty() && !merger_.refusal ? concat(squad_.banner.name, " is as the company has it.")
                                                             : concat(squad_.banner.name, " asks for these changes:"),
                 sans(17, palette::ink), 8);
    for (const std::string& change : merger_.changes) ui.paragraph(column, change, sans(16, palette::ink), 4);
    if (merger_.kinship == Kinship::older)
      ui.paragraph(column, "This copy is older than the one that you last approved.", sans(16, palette::red), 4);
    ui.paragraph(column, refusalText(merger_.refusal), sans(16, palette::red), 4);
    column.top += 8;
    done = button(ui, column.cutTop(54, 8), "Approve",
                  {.look = Look::primary, .icon = Icon::gavel, .refusal = refusalText(merger_.refusal)});
    if (button(ui, column.cutTop(touchSize), "Open it as a squad instead"))
      app.go(squadBuilder(squad_, app.keep(ui, squad_)));
  });
  if (done) desk_.company = merger_.company;
  if (done) desk_.save(ui, app);
  return !closed && !done;
}

}  // namespace mettle::ui
