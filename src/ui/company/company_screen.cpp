// A company: the road on one side, and its soldiers on the other.
#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "campaign/muster.hpp"
#include "ui/company/ledger.hpp"
#include "ui/company/member_dialog.hpp"
#include "ui/company/road_panel.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/company/visitors.hpp"
#include "ui/kit/containers.hpp"
#include "ui/kit/history.hpp"
#include "ui/sharing/files.hpp"
#include "ui/sharing/paper.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

enum class CompanyTab : std::uint8_t { road, squads, armoury, honours };

/// As in a battle, learning something ends undo: a roll, a battle, or what lies on the road.
bool learntBetween(const Company& before, const Company& after) {
  const auto known = [](const Company& company) {
    const Expedition road = company.expedition.value_or(Expedition{});
    return std::tuple(company.diceThrown, company.battles, company.battle.has_value(), company.atBase(), road.trail,
                      road.foes);
  };
  return known(before) != known(after);
}

class CompanyScreen final : public Screen {
 public:
  CompanyScreen(Company company, std::string key, const std::optional<brigandine::Roster>& returned)
      : desk_{std::move(company), std::move(key)},
        history_(desk_.company),
        tab_(desk_.company.mouths() == 0 ? CompanyTab::squads : CompanyTab::road) {
    if (returned) open(MergerDialog(desk_, *returned));
  }

  void draw(Ui& ui, App& app) override {
    if (desk_.key.empty()) {
      desk_.save(ui, app);
      history_ = History(desk_.company);
    }

    Rect screen = ui.screen();
    drawHeader(ui, app, screen);
    const float margin = marginOf(screen, 1500);
    drawChoices(ui, app, screen, margin);
    screen = screen.inset(margin, 0);
    screen.top += 8;
    const bool both = screen.width() >= 900;
    if (both)
      drawTab(ui, app, screen.cutLeft(screen.width() - std::clamp(screen.width() * 0.36F, 380.0F, 480.0F), 20),
              CompanyTab::road);
    const std::array<std::string_view, 4> names{desk_.company.atBase() ? "Base" : "Road", "Squads", "Armoury",
                                                "Honours"};
    const CompanyTab shown = both ? std::max(tab_, CompanyTab::squads) : tab_;
    if (const auto pressed = segmented(ui, screen.cutTop(touchSize, 8), std::span(names).subspan(both ? 1 : 0),
                                       indexOf(shown) - (both ? 1 : 0)))
      tab_ = static_cast<CompanyTab>(*pressed + (both ? 1 : 0));
    drawTab(ui, app, screen, shown);
    drawDialogs(ui, app);
    road_.work(ui, app);
    keepHistory(ui, app);
  }

 private:
  void keepHistory(Ui& ui, App& app) {
    Company& company = desk_.company;
    const bool changed = company.descent != history_.present().descent;

    if (changed && learntBetween(history_.present(), company)) {
      history_ = History(company);
    } else if (changed) {
      history_.add(ui, company);
    } else if (history_.step()) {
      Company& earlier = history_.present();
      earlier.descent = company.descent;
      earlier.news.clear();
      app.revise(ui, desk_.key, earlier);
      company = earlier;
    }
  }
  template <class Open>
  void open(Open dialog) {
    next_ = [dialog](Ui& ui, App& app) mutable { return dialog.draw(ui, app); };
  }
  void open(bool (*dialog)(Ui&, App&, CompanyDesk&)) {
    next_ = [this, dialog](Ui& ui, App& app) { return dialog(ui, app, desk_); };
  }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    const Company& company = desk_.company;
    const std::string stores = concat(counted(company.coin, "coin"), " · ", counted(company.rations, "ration"),
                                      company.atBase() || company.mouths() == 0
                                          ? ""
                                          : concat(" (", counted(company.rations / company.mouths(), "day"), ')'));
    auto [bar, back] = header(ui, screen, "Campaigns", Sign::back, company.name,
                              ui.narrow() ? concat("Day ", company.day, " · ", stores) : standingOf(company),
                              ui.narrow() ? screen.width() - 168 : screen.width() - 536);
    if (back) app.go(campaignsScreen());
    if (button(ui, bar.cutRight(touchSize, 4), "Menu", {.sign = Sign::menu, .text = ""}))
      next_ = [this](Ui& within, App& shared) { return drawMenu(within, shared); };
    history_.drawButtons(ui, bar, !ui.narrow());
    if (ui.narrow()) return;
    if (button(ui, bar.cutRight(96, 12), "Share", {.icon = Icon::share})) share_.open(ui, app, company);
    bar.right -= ui.label(bar, stores, sans(17, palette::text), Align::right, Role::status) + 6;
    ui.icon(Icon::coins, bar.cutRight(24).middle(), 22, palette::gold);
  }

  void drawChoices(Ui& ui, App& app, Rect& screen, float margin) {
    std::vector<Choice> choices = road_.choices(app);
    // Until its first march, a company with points to spend is led to spend them.
    const Company& company = desk_.company;
    const bool mustering = company.atBase() && company.day == 1 && company.battles == 0 && !company.battle &&
                           !company.squads[0].resting && company.squads[0].recruited < brigandine::usualBudget;
    if (mustering)
      choices.insert(choices.begin(), {"Recruit", [this](Ui&) { open(RecruitDialog(desk_, 0)); }, Icon::dice});
    Rect bar = footer(screen, margin);
    Rect others = bar;
    if (ui.narrow() && choices.size() > 1) {
      Painter::box(others = screen.cutBottom(50), palette::panel);
      others = others.inset(margin, 3).moved({0, 5});
    } else if (!ui.narrow()) {
      bar = others.cutRight(std::min(340.0F, bar.width() / 2), 12);
      others = others.cutRight(std::min(others.width(), 230 * real(choices.size() - 1))).inset(0, 4);
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (button(ui, i == 0 ? bar : others.column(i - 1, choices.size() - 1, 8), choices[i].label,
                 {.look = i == 0 ? Look::primary : Look::plain,
                  .icon = i == 0 || !ui.narrow() ? choices[i].icon : std::nullopt,
                  .text = joined({choices[i].label, choices[i].price}, " · "),
                  .refusal = choices[i].refusal})) {
        choices[i].take(ui);
        tab_ = mustering && i == 0 ? CompanyTab::squads : CompanyTab::road;
      }
    }
  }

  void drawTab(Ui& ui, App& app, Rect rect, CompanyTab tab) {
    RollPress press;
    scrollArea(ui, rect, concat("company ", indexOf(tab)), [&](Rect& column) {
      if (tab == CompanyTab::road) road_.draw(ui, app, column, rect.height());
      if (tab == CompanyTab::squads) drawCompanySquads(ui, app, column, desk_, press);
      if (tab == CompanyTab::armoury) drawArmoury(ui, column, desk_);
      if (tab == CompanyTab::honours) drawHonours(ui, column, desk_, press);
    });
    if (press.member) open(MemberDialog(desk_, history_, *press.member));
    if (press.recruitFor) open(RecruitDialog(desk_, *press.recruitFor));
    if (press.join) open(JoinDialog(desk_, app));
    if (press.player)
      next_ = [this, player = *press.player](Ui& within, App& shared) { return drawPlayer(within, shared, player); };
  }

  bool drawPlayer(Ui& ui, App& app, std::size_t player) {
    // An undo may have taken the player away.
    if (player >= desk_.company.squads.size()) return false;

    Squad& squad = desk_.company.squads[player];
    bool leaves = false;
    const Contents contents = [&](Rect& column) {
      const Banner before = squad.banner;
      bannerEditor(ui, column.cutTop(46, 10), "Squad's name", squad.banner);
      if (squad.banner != before) desk_.save(ui, app);
      if (bool resting = squad.resting;
          toggle(ui, column, "Sits this week out", "This squad neither fights nor eats.", resting))
        desk_.did(ui, app, setResting(desk_.company, player, resting));
      if (button(ui, column.cutTop(touchSize, 6), "Take the squad home", {.icon = Icon::share}))
        share_.open(ui, app, takenHome(desk_.company, player));
      ui.paragraph(
          column,
          "Its player can change it there and send it back. Open that link here to see the changes, and approve them.",
          sans(14, palette::muted), 8);
      leaves = button(ui, column.cutTop(touchSize), "Remove this player",
                      {.refusal = refusalText(judgeLeaving(desk_.company))});
    };
    const bool closed = dialog(ui, "Player", 480, contents, onPanel);

    if (leaves) {
      history_.offerUndo(ui, concat(squad.banner.name, " has left, taking up to ", startingCoin,
                                    " coins. Its soldiers are in the stable."));
      desk_.did(ui, app, leave(desk_.company, player));
    }
    return !closed && !leaves && !share_.isOpen();
  }

  bool drawMenu(Ui& ui, App& app) {
    bool done = false;
    const bool closed = dialog(ui, "The company", 460, [&](Rect& column) {
      const auto offer = [&](std::string_view name, Icon icon, const Objection& refusal = {}) {
        const bool pressed =
            button(ui, column.cutTop(touchSize, 8), name, {.icon = icon, .refusal = refusalText(refusal)});
        done = done || pressed;
        return pressed;
      };
      const Objection fights = judgeFighting(desk_.company);
      if (offer("Fight a scenario, or any monsters", Icon::swords,
                !fights && desk_.company.barred() ? wayIsBarred : fights))
        app.visit(sortieScreen(app, desk_));
      if (offer("Record a battle fought elsewhere", Icon::quill, fights)) open(RecordDialog(desk_));
      if (offer("Pass days, or correct the ledger", Icon::gavel)) open(correctionsDialog);
      if (offer("Table options", Icon::book)) open(companyOptionsDialog);
      if (offer("Share, or print the cards", Icon::share)) share_.open(ui, app, desk_.company);
      if (offer("Dice tray", Icon::dice)) app.visit(diceTrayScreen());
    });
    return !closed && !done;
  }

  void drawNews(Ui& ui, App& app) {
    Company& company = desk_.company;
    bool done = false;
    const bool closed = dialog(ui, company.news[0], 520, [&](Rect& column) {
      for (const std::string& line : std::span(company.news).subspan(1))
        ui.paragraph(column, line, sans(17, palette::ink), 6);
      column.top += 8;
      done = button(ui, column.cutTop(54, 8), "Carry on", {.look = Look::primary});
      if (!company.backupDue) return;
      if (button(ui, column.cutTop(touchSize, 4), "Save a backup", {.look = Look::solid})) exportDocument(ui, company);
      ui.paragraph(column, "A file of your own outlasts anything that happens to this device's storage.",
                   sans(14, palette::fadedInk));
    });
    if (!closed && !done) return;
    company.news.clear();
    company.backupDue = false;
    // Reading the news does not make this copy any newer.
    app.save(ui, desk_.key, company);
    ui.animate();
  }

  void drawDialogs(Ui& ui, App& app) {
    if (next_) dialog_ = std::exchange(next_, {});
    if (share_.isOpen()) {
      share_.draw(ui, app);
    } else if (dialog_) {
      if (!dialog_(ui, app)) dialog_ = {};
    } else if (!road_.drawDialog(ui, app) && !desk_.company.news.empty()) {
      drawNews(ui, app);
    }
  }

  CompanyDesk desk_;
  History<Company> history_;
  RoadPanel road_{desk_};
  CompanyTab tab_;
  /// The dialog that is open, which returns whether it still is; and the one that has been asked for.
  std::function<bool(Ui&, App&)> dialog_;
  std::function<bool(Ui&, App&)> next_;
  ShareDialog share_;
};

}  // namespace

void joinBattle(App& app, const CompanyDesk& desk) {
  const auto kept = std::make_shared<CompanyDesk>(desk);
  const auto save = [kept](Ui& ui, App& shared, const Record& record) {
    kept->company.battle = record;
    kept->save(ui, shared);
  };
  const auto leave = [kept](App& shared) { shared.go(companyScreen(kept->company, kept->key)); };

  app.go(battleScreen(Match(*desk.company.battle), {save, leave, "Back to the company"}));
}

std::unique_ptr<Screen> companyScreen(Company company, std::string key,
                                      const std::optional<brigandine::Roster>& returned) {
  return std::make_unique<CompanyScreen>(std::move(company), std::move(key), returned);
}

}  // namespace mettle::ui
