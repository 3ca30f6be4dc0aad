// A company: the road on one side, and its soldiers on the other.
#include "campaign/events.hpp"
#include "campaign/spoils.hpp"
#include "core/changes.hpp"
#include "ui/company/aftermath_dialog.hpp"
#include "ui/company/base_panel.hpp"
#include "ui/company/building_dialog.hpp"
#include "ui/company/chronicle_dialog.hpp"
#include "ui/company/company_menu.hpp"
#include "ui/company/contract_board.hpp"
#include "ui/company/dialog_slot.hpp"
#include "ui/company/event_dialog.hpp"
#include "ui/company/market_dialog.hpp"
#include "ui/company/member_dialog.hpp"
#include "ui/company/news_dialog.hpp"
#include "ui/company/player_dialog.hpp"
#include "ui/company/recruit_dialog.hpp"
#include "ui/company/road_panel.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/company/table_choice.hpp"
#include "ui/company/visitors.hpp"
#include "ui/kit/containers.hpp"
#include "ui/kit/history.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/screens.hpp"
#include "ui/table/table_panel.hpp"
#include "ui/table/ways_in.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

enum class CompanyTab : std::uint8_t { road, squads, armoury, honours };

/// As in a battle, learning something ends undo: a roll, a battle, or what lies on the road.
bool learntBetween(const Company& before, const Company& after) {
  const auto known = [](const Company& company) {
    const Expedition road = company.expedition.value_or(Expedition{});
    return std::tuple(company.diceThrown, company.battles, company.battle.has_value(), company.atBase(), road.trail);
  };
  return known(before) != known(after);
}

/// A company at its base is led to fill its ranks: wholly before its first march, and later if a soldier's place is
/// empty.
bool isMustering(const CompanyDesk& desk) {
  constexpr int cheapestSoldier = 3;
  const Company& company = desk.company;
  const std::optional<std::size_t> own = desk.ownSquad();
  if (!company.atBase() || company.battle || !own || company.squads[*own].resting) return false;

  const bool untried = company.day == 1 && company.battles == 0;
  return pointsToRecruit(company, *own, desk.lore) >= (untried ? 1 : cheapestSoldier);
}

/// "12 coins · 18 rations", and on the road how long those will last.
std::string storesOf(const Company& company) {
  const std::string coins = counted(company.coin, "coin");
  const std::string rations = counted(company.rations, "ration");
  if (company.atBase() || company.mouths() == 0) return concat(coins, " · ", rations);

  const std::string days = counted(company.rations / company.mouths(), "day");
  return formatted("{} · {} ({})", coins, rations, days);
}

/// The room for the gold button, and the room that the other choices share.
struct ChoicePlaces {
  Rect gold;
  Rect others;
};

/// Cuts the footer from the screen. On a phone, the other choices have a row of their own above it.
ChoicePlaces cutChoicePlaces(const Ui& ui, Rect& screen, float margin, std::size_t otherCount) {
  constexpr float widestGold = 340;
  constexpr float widestOther = 230;
  Rect bar = footer(screen, margin);

  if (!ui.narrow()) {
    const Rect gold = bar.cutRight(std::min(widestGold, bar.width() / 2), 12);
    const Rect others = bar.cutRight(std::min(bar.width(), widestOther * real(otherCount)));
    return {gold, others.inset(0, 4)};
  }
  if (otherCount == 0) return {bar, {}};

  const Rect row = screen.cutBottom(50);
  Painter::box(row, palette::panel);
  return {bar, row.inset(margin, 3).moved({0, 5})};
}

/// Returns whether it was pressed.
bool drawCompanyChoice(Ui& ui, Rect rect, const Choice& choice, bool gold) {
  const std::string text = joined({choice.label, choice.price}, " · ");
  Button style{.text = text, .refusal = choice.refusal};
  if (gold) style.look = Look::primary;
  if (gold || !ui.narrow()) style.icon = choice.icon;

  return button(ui, rect, choice.label, style);
}

class CompanyScreen final : public Screen {
 public:
  CompanyScreen(CompanyDesk desk, const std::optional<brigandine::Roster>& returned)
      : desk_(std::move(desk)),
        history_(desk_.company),
        tab_(desk_.company.mouths() == 0 ? CompanyTab::squads : CompanyTab::road) {
    if (returned) askAbout(*returned);
    if (!desk_.table) return;

    tablePanel_.emplace(*desk_.table);
    battlesSeen_ = desk_.table->table()->state().battles;
  }

  void draw(Ui& ui, App& app) override {
    if (desk_.table) {
      followTable(ui, app);
    } else if (desk_.key.empty()) {
      app.revise(ui, desk_.key, desk_.company);
      history_ = History(desk_.company);
    } else if (changes(shelfVersion_, app.shelfVersion())) {
      followOtherWindow(ui, app);
    }

    board_.follow();

    Rect screen = ui.screen();
    drawHeader(ui, app, screen);
    const float margin = marginOf(screen, 1500);
    drawChoices(ui, app, screen, margin);
    drawBody(ui, app, screen.inset(margin, 0));
    drawDialogs(ui, app);

    road_.work(ui, app);
    if (desk_.table) return;

    takeInBattle(ui, app);
    keepHistory(ui, app);
  }

 private:
  void askAbout(const brigandine::Roster& squad) {
    returned_ = squad;
    dialogs_.open([this, merger = MergerDialog(desk_, squad)](Ui& ui, App& app) mutable {
      if (!merger.draw(ui, app)) returned_.reset();
      return returned_.has_value();
    });
  }

  /// Everyone goes to a battle as it begins.
  void followTable(Ui& ui, App& app) {
    desk_.followTable();
    const live::SharedTable& table = *desk_.table->table();

    if (table.state().closed) {
      ui.inform("The table has been closed. The company is in your library, as it stands.");
      leaveClosedTable(ui, app, *desk_.table);
    } else if (table.inBattle() && table.state().battles != battlesSeen_) {
      goToTable(app, desk_.table);
      ui.animate();
    }
  }

  /// A squad that comes back is usually opened in a new tab. All that was done here is saved, so that tab's company has
  /// it.
  void followOtherWindow(Ui& ui, App& app) const {
    if (!app.library.changedElsewhere(desk_.key)) return;

    // One that has only been deleted is saved again if it is played on.
    if (app.library.stored(desk_.key).empty()) {
      if (!isAtTable(app, desk_.company.id)) return;

      ui.inform("The company has gone to a live table in another window.");
      app.go(campaignsScreen());
      return;
    }

    ui.inform("The company was changed in another window. Here it is as it now stands.");
    tryToOpen(ui, [&] { app.go(companyScreen(std::get<Company>(app.library.open(desk_.key)), desk_.key, returned_)); });
  }

  void takeInBattle(Ui& ui, App& app) {
    const std::optional<Record>& battle = desk_.company.battle;
    if (!battle || !battle->isOver()) return;

    aftermath_.remember(*battle);
    desk_.order(ui, app, {CompanyVerb::settle});
    ui.animate();
  }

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
      earlier.forgetNews();
      app.revise(ui, desk_.key, earlier);
      company = earlier;
    }
  }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    const Company& company = desk_.company;
    const std::string stores = storesOf(company);
    std::string subtitle = desk_.table ? troubleOf(desk_.table->device()) : "";
    if (subtitle.empty()) subtitle = ui.narrow() ? formatted("Day {} · {}", company.day, stores) : standingOf(company);
    const float toolsWidth = ui.narrow() ? 168 : 536;
    const float titleWidth = screen.width() - toolsWidth;

    auto [bar, back] = header(ui, screen, "Campaigns", Sign::back, company.name, subtitle, titleWidth);
    if (back) app.go(campaignsScreen());

    if (button(ui, bar.cutRight(touchSize, 4), "Menu", {.sign = Sign::menu, .text = ""}))
      dialogs_.open(CompanyMenu(desk_, dialogs_, share_));
    if (!desk_.table) {
      history_.drawButtons(ui, bar, !ui.narrow());
    } else if (tableButton(ui, bar.cutRight(touchSize, 4), *desk_.table)) {
      dialogs_.open([this](Ui& own, App& shared) { return tablePanel_->drawAsDialog(own, shared); });
    }
    if (ui.narrow()) return;

    if (button(ui, bar.cutRight(96, 12), "Share", {.icon = Icon::share})) share_.open(ui, app, company);
    bar.right -= ui.label(bar, stores, sans(17, palette::text), Align::right, Role::status) + 6;
    ui.icon(Icon::coins, bar.cutRight(24).middle(), 22, palette::gold);
  }

  /// The next step first.
  std::vector<Choice> stepsFromHere(App& app) {
    const Company& company = desk_.company;
    if (company.battle) return road_.choices(app);
    if (company.atBase()) return {board_.settingOut(app)};
    if (hasSpoilsToPick(company)) return {{"Pick from the spoils", [this](Ui&) { aftermath_.reopen(); }, Icon::chest}};
    if (eventHere(company, desk_.lore) != nullptr) return {{"Decide", [this](Ui&) { event_.reopen(); }, Icon::quill}};
    return road_.choices(app);
  }

  void drawChoices(Ui& ui, App& app, Rect& screen, float margin) {
    std::vector<Choice> choices = stepsFromHere(app);
    if (const std::optional<Choice> held = desk_.table ? holdUpAt(*desk_.table) : std::nullopt) choices = {*held};

    const bool mustering = isMustering(desk_);
    // Once the ranks are full, the contracts are next.
    if (!mustering && std::exchange(wasLedToRecruit_, false)) tab_ = CompanyTab::road;
    if (mustering) {
      const auto recruit = [this](Ui&) { dialogs_.open(RecruitDialog(desk_, *desk_.ownSquad())); };
      choices.insert(choices.begin(), {"Recruit", recruit, Icon::dice});
    }

    const std::size_t otherCount = choices.size() - 1;
    const ChoicePlaces places = cutChoicePlaces(ui, screen, margin, otherCount);

    for (std::size_t i = 0; i < choices.size(); ++i) {
      const bool gold = i == 0;
      const Rect rect = gold ? places.gold : places.others.column(i - 1, otherCount, 8);
      if (!drawCompanyChoice(ui, rect, choices[i], gold)) continue;

      choices[i].take(ui);
      board_.follow();
      wasLedToRecruit_ = mustering && gold;
      tab_ = wasLedToRecruit_ ? CompanyTab::squads : CompanyTab::road;
    }
  }

  /// Where there is room, the base or the road is always shown, beside the tabs. The first is then the contracts.
  void drawBody(Ui& ui, App& app, Rect body) {
    constexpr float leastWidthForBoth = 900;
    body.top += 8;

    const bool isSplit = body.width() >= leastWidthForBoth;
    RollPress press;
    if (isSplit) {
      const Rect left = body.cutLeft(body.width() - std::clamp(body.width() * 0.32F, 380.0F, 460.0F), 14);
      scrollArea(ui, left, "company place", [&](Rect& column) { drawPlace(ui, app, column, left.height(), press); });
    }

    const CompanyTab firstTab = isSplit && !desk_.company.atBase() ? CompanyTab::squads : CompanyTab::road;
    const CompanyTab shown = std::max(tab_, firstTab);
    drawTabBar(ui, body.cutTop(touchSize, 8), firstTab, shown, isSplit);

    scrollArea(ui, body, concat("company ", indexOf(shown)), [&](Rect& column) {
      switch (shown) {
        case CompanyTab::road:
          if (desk_.company.atBase()) board_.draw(ui, app, column);
          if (!isSplit) drawPlace(ui, app, column, body.height(), press);
          break;
        case CompanyTab::squads: drawCompanySquads(ui, app, column, desk_, press); break;
        case CompanyTab::armoury: drawArmoury(ui, column, desk_); break;
        case CompanyTab::honours: drawHonours(ui, column, desk_, press); break;
      }
    });
    answer(app, press);
  }

  void drawTabBar(Ui& ui, Rect rect, CompanyTab firstTab, CompanyTab shown, bool isSplit) {
    const std::string_view base = isSplit ? "Contracts" : "Base";
    const std::array<std::string_view, 4> names{desk_.company.atBase() ? base : "Road", "Squads", "Armoury", "Honours"};
    const std::size_t skipped = indexOf(firstTab);

    const auto pressed = segmented(ui, rect, std::span(names).subspan(skipped), indexOf(shown) - skipped);
    if (pressed) tab_ = static_cast<CompanyTab>(*pressed + skipped);
  }

  void drawPlace(Ui& ui, App& app, Rect& column, float room, RollPress& press) {
    if (desk_.company.atBase()) {
      base_.draw(ui, app, column, room, board_, press);
    } else {
      road_.draw(ui, app, column, room);
    }
  }

  void answer(App& app, const RollPress& press) {
    if (press.member) dialogs_.open(MemberDialog(desk_, history_, *press.member));
    if (press.recruitFor) dialogs_.open(RecruitDialog(desk_, *press.recruitFor));
    if (press.join) dialogs_.open(JoinDialog(desk_, app));
    if (press.player) dialogs_.open(PlayerDialog(desk_, history_, share_, *press.player));
    if (press.site) visit(*press.site);
  }

  void visit(Site site) {
    if (site == Site::market) dialogs_.open(MarketDialog(desk_));
    if (site == Site::chapel) dialogs_.open(ChronicleDialog(desk_));
    if (const std::optional<Building> building = buildingAt(site))
      dialogs_.open([this, building](Ui& ui, App& app) { return buildingDialog(ui, app, desk_, *building); });
    if (site != Site::muster) return;

    tab_ = CompanyTab::squads;
    const std::optional<std::size_t> own = desk_.squadToFill();
    if (own && !judgeRecruit(desk_.company, *own, {"peasant"}, desk_.lore)) dialogs_.open(RecruitDialog(desk_, *own));
  }

  /// Only the first that is open is shown, so the news waits for the players' own dialogs, and an event for the news.
  void drawDialogs(Ui& ui, App& app) {
    if (share_.isOpen()) {
      share_.draw(ui, app);
      return;
    }

    if (dialogs_.draw(ui, app)) return;
    if (road_.drawDialog(ui, app)) return;
    if (aftermath_.draw(ui, app)) return;
    if (drawCompanyNews(ui, app, desk_)) return;
    event_.draw(ui, app);
  }

  CompanyDesk desk_;
  History<Company> history_;
  BasePanel base_{desk_};
  ContractBoard board_{desk_};
  RoadPanel road_{desk_};
  EventDialog event_{desk_};
  AftermathDialog aftermath_{desk_};
  CompanyTab tab_;
  bool wasLedToRecruit_ = false;
  DialogSlot dialogs_;
  /// A squad that has come back, while it is being asked about.
  std::optional<brigandine::Roster> returned_;
  ShareDialog share_;
  std::optional<TablePanel> tablePanel_;
  std::uint32_t battlesSeen_ = 0;
  int shelfVersion_ = -1;
};

}  // namespace

std::unique_ptr<Screen> companyScreen(const std::shared_ptr<OpenTable>& table) {
  return std::make_unique<CompanyScreen>(CompanyDesk(table), std::nullopt);
}

std::unique_ptr<Screen> companyScreen(Company company, std::string key,
                                      const std::optional<brigandine::Roster>& returned) {
  return std::make_unique<CompanyScreen>(CompanyDesk(std::move(company), std::move(key)), returned);
}

}  // namespace mettle::ui
