// A company: the road on one side, and its soldiers on the other.
#include "ui/company/company_menu.hpp"
#include "ui/company/dialog_slot.hpp"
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
    return std::tuple(company.diceThrown, company.battles, company.battle.has_value(), company.atBase(), road.trail,
                      road.foes);
  };
  return known(before) != known(after);
}

/// Until its first march, a company with points to spend is led to spend them.
bool isMustering(const CompanyDesk& desk) {
  const Company& company = desk.company;
  const bool untried = company.atBase() && company.day == 1 && company.battles == 0 && !company.battle;
  if (!untried || !desk.ownSquad()) return false;

  const Squad& own = company.squads[*desk.ownSquad()];
  return !own.resting && own.recruited < brigandine::usualBudget;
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
    if (returned) dialogs_.open(MergerDialog(desk_, *returned));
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
    }

    Rect screen = ui.screen();
    drawHeader(ui, app, screen);
    const float margin = marginOf(screen, 1500);
    drawChoices(ui, app, screen, margin);
    drawBody(ui, app, screen.inset(margin, 0));
    drawDialogs(ui, app);

    road_.work(ui, app);
    if (!desk_.table) keepHistory(ui, app);
  }

 private:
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

  void drawChoices(Ui& ui, App& app, Rect& screen, float margin) {
    std::vector<Choice> choices = road_.choices(app);
    if (const std::optional<Choice> held = desk_.table ? holdUpAt(*desk_.table) : std::nullopt) choices = {*held};

    const bool mustering = isMustering(desk_);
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
      tab_ = mustering && gold ? CompanyTab::squads : CompanyTab::road;
    }
  }

  /// Where there is room, the road is always shown, beside the other tabs.
  void drawBody(Ui& ui, App& app, Rect body) {
    constexpr float leastWidthForBoth = 900;
    body.top += 8;

    CompanyTab firstTab = CompanyTab::road;
    if (body.width() >= leastWidthForBoth) {
      const float tabsWidth = std::clamp(body.width() * 0.36F, 380.0F, 480.0F);
      drawTab(ui, app, body.cutLeft(body.width() - tabsWidth, 20), CompanyTab::road);
      firstTab = CompanyTab::squads;
    }

    const CompanyTab shown = std::max(tab_, firstTab);
    drawTabBar(ui, body.cutTop(touchSize, 8), firstTab, shown);
    drawTab(ui, app, body, shown);
  }

  void drawTabBar(Ui& ui, Rect rect, CompanyTab firstTab, CompanyTab shown) {
    const std::string_view place = desk_.company.atBase() ? "Base" : "Road";
    const std::array<std::string_view, 4> names{place, "Squads", "Armoury", "Honours"};
    const std::size_t skipped = indexOf(firstTab);

    const auto pressed = segmented(ui, rect, std::span(names).subspan(skipped), indexOf(shown) - skipped);
    if (pressed) tab_ = static_cast<CompanyTab>(*pressed + skipped);
  }

  void drawTab(Ui& ui, App& app, Rect rect, CompanyTab tab) {
    RollPress press;
    scrollArea(ui, rect, concat("company ", indexOf(tab)), [&](Rect& column) {
      switch (tab) {
        case CompanyTab::road: road_.draw(ui, app, column, rect.height()); break;
        case CompanyTab::squads: drawCompanySquads(ui, app, column, desk_, press); break;
        case CompanyTab::armoury: drawArmoury(ui, column, desk_); break;
        case CompanyTab::honours: drawHonours(ui, column, desk_, press); break;
      }
    });

    if (press.member) dialogs_.open(MemberDialog(desk_, history_, *press.member));
    if (press.recruitFor) dialogs_.open(RecruitDialog(desk_, *press.recruitFor));
    if (press.join) dialogs_.open(JoinDialog(desk_, app));
    if (press.player) dialogs_.open(PlayerDialog(desk_, history_, share_, *press.player));
  }

  /// Only the first that is open is shown, so the news waits for all the others.
  void drawDialogs(Ui& ui, App& app) {
    if (share_.isOpen()) {
      share_.draw(ui, app);
      return;
    }

    if (dialogs_.draw(ui, app)) return;
    if (road_.drawDialog(ui, app)) return;
    drawCompanyNews(ui, app, desk_);
  }

  CompanyDesk desk_;
  History<Company> history_;
  RoadPanel road_{desk_};
  CompanyTab tab_;
  DialogSlot dialogs_;
  ShareDialog share_;
  std::optional<TablePanel> tablePanel_;
  std::uint32_t battlesSeen_ = 0;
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
