#include "ui/company/visitors.hpp"

#include "campaign/muster.hpp"
#include "store/link.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/table/ways_in.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

/// Throws BadInput unless the link holds a squad.
brigandine::Roster squadInLink(const std::string& link) {
  store::Document document = store::fromText(link);
  require(std::holds_alternative<brigandine::Roster>(document), "it is not a squad");
  return std::get<brigandine::Roster>(std::move(document));
}

/// A squad with no soldiers, and a name that no other in the company has.
brigandine::Roster emptySquadFor(const Company& company, Random& random) {
  const std::vector<std::string>& names = content::suggestedNames().squads;
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::any_of(company.squads, [&](const Squad& other) { return other.banner.name == name; });
  };

  brigandine::Roster squad{};
  squad.banner.name = random.pick(names);
  while (isTaken(squad.banner.name)) squad.banner.name = random.pick(names);
  return squad;
}

}  // namespace

void JoinDialog::drawLinkRow(Ui& ui, Rect row, std::optional<brigandine::Roster>& squad) {
  constexpr std::size_t longestText = 100'000;

  if (button(ui, row.cutRight(80, 8), "Join")) {
    const auto failure = failureOf([&] { squad = squadInLink(link_); });
    if (failure) ui.alert(formatted("That cannot join: {}.", *failure));
  }
  textField(ui, row, "Link", link_, sans(16, palette::text), longestText);
}

void JoinDialog::drawRosters(Ui& ui, App& app, Rect& column, std::optional<brigandine::Roster>& squad) {
  constexpr float cardHeight = 88;
  const auto isLegal = [&](const ListedRoster& listed) {
    return !judgeRoster(std::get<brigandine::Roster>(listed.roster), desk_.lore.classes, desk_.company.terms);
  };
  const auto offer = [&](Rect card, const ListedRoster& listed) {
    const auto& roster = std::get<brigandine::Roster>(listed.roster);
    if (ui.press(card, roster.banner.name, {.value = listed.key.empty() ? "Ready-made" : "Yours"})) squad = roster;
    drawCard(ui, card, false);
    drawSummary(ui, card.inset(14, 8), roster, 0, isLegal(listed));
  };

  for (std::size_t i = 0; i < rosters_.savedCount(); ++i) {
    const Rect card = column.cutTop(cardHeight, 8);
    if (const ListedRoster* listed = rosters_.shownAt(ui, card, app, i)) offer(card, *listed);
  }
  for (const ListedRoster& listed : rosters_.readyMade()) {
    if (isLegal(listed)) offer(column.cutTop(cardHeight, 8), listed);
  }
}

bool JoinDialog::draw(Ui& ui, App& app) {
  constexpr std::string_view about =
      "A friend can muster a squad at home and send its link. If you scan its QR code instead, it is listed below.";

  std::optional<brigandine::Roster> squad;
  const Contents contents = [&](Rect& column) {
    ui.paragraph(column, about, sans(16, palette::muted), 8);
    drawLinkRow(ui, column.cutTop(touchSize, 8), squad);
    if (button(ui, column.cutTop(touchSize, 12), "A player who will recruit here", {.icon = Icon::dice}))
      squad = emptySquadFor(desk_.company, app.random);
    drawRosters(ui, app, column, squad);
  };
  const bool closed = dialog(ui, "Add a player", 540, contents, onPanel);
  if (!squad) return !closed;

  const bool comesBack = squad->loan && squad->loan->company == desk_.company.id;
  if (comesBack && desk_.table) {
    explainSquadAtTable(ui);
    return !closed;
  }
  if (comesBack) {
    app.go(companyScreen(desk_.company, desk_.key, squad));
    return false;
  }
  if (closed) return false;

  const bool accepted = desk_.order(ui, app, {.verb = CompanyVerb::join, .squad = squad});
  return !accepted;
}

void MergerDialog::drawChanges(Ui& ui, Rect& column) const {
  const std::string& name = squad_.banner.name;
  if (merger_.changes.empty() && !merger_.refusal) {
    ui.paragraph(column, formatted("{} is as the company has it.", name), sans(17, palette::ink), 8);
  } else {
    ui.paragraph(column, formatted("{} asks for these changes:", name), sans(17, palette::ink), 8);
  }
  for (const std::string& change : merger_.changes) ui.paragraph(column, change, sans(16, palette::ink), 4);

  const Style warning = sans(16, palette::red);
  if (merger_.kinship == Kinship::older)
    ui.paragraph(column, "This copy is older than the one that you last approved.", warning, 4);
  ui.paragraph(column, refusalText(merger_.refusal), warning, 4);
}

bool MergerDialog::draw(Ui& ui, App& app) {
  bool approved = false;
  const bool closed = dialog(ui, "A squad comes back", 540, [&](Rect& column) {
    drawChanges(ui, column);
    column.top += 8;

    const Button style{.look = Look::primary, .icon = Icon::gavel, .refusal = merger_.refusal};
    approved = button(ui, column.cutTop(mainButtonHeight, 8), "Approve", style);
    if (button(ui, column.cutTop(touchSize), "Open it as a squad instead"))
      app.go(squadBuilder(squad_, app.keep(ui, squad_)));
  });
  if (!approved) return !closed;

  desk_.company = merger_.company;
  desk_.correct(ui, app);
  return false;
}

}  // namespace mettle::ui
