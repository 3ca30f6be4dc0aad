#include "ui/company/event_dialog.hpp"

#include "campaign/events.hpp"
#include "campaign/foes.hpp"
#include "core/changes.hpp"
#include "games/brigandine/checks.hpp"
#include "render/illumination.hpp"
#include "ui/company/faces.hpp"
#include "ui/company/page_parts.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

Icon iconOfMotif(Motif motif) {
  using enum Icon;
  return entryFor(motif, std::array{bell, boots, bow,    bread, burrow, cart,  chest, coins, cowl,   dice,
                                    dog,  eagle, farmer, ghost, goblin, grave, horse, key,   knight, lantern,
                                    lyre, map,   mask,   mitre, quill,  rat,   skull, stag,  swords, wolf});
}

/// "Hugh rolls ATK d6, to beat a d4"
std::string checkInWords(const EventChoice& choice, const Member& roller) {
  std::string check;
  if (choice.stat) {
    check = formatted("{} rolls {} {}, to beat a {}", roller.soldier.name, nameOf(*choice.stat),
                      nameOf(roller.soldier.die(*choice.stat)), nameOf(choice.against));
  } else if (choice.hits > 0) {
    check = formatted("All together: {} or more on 2d6", brigandine::skillNeed(choice.figures, choice.hits));
  }

  const std::string cost = choice.costs > 0 ? formatted("costs {}", counted(choice.costs, "coin")) : "";
  return capitalised(joined({check.empty() && cost.empty() ? "No roll" : check, cost}, " · "));
}

void drawChance(Ui& ui, Rect rect, double chance) {
  ui.text(rect.cutTop(30), percent(chance), serif(26, palette::blue));

  Rect bar = rect.cutTop(8);
  Painter::box(bar, palette::parchment, 3, onParchment.line);
  Painter::box(bar.cutLeft(bar.width() * real(chance)), palette::blue, 3);
}

void drawStake(Ui& ui, Rect& column, std::string_view text, std::optional<bool> good) {
  Rect lines = column;
  Colour colour = palette::ink;
  if (good) {
    colour = *good ? onParchment.done : palette::red;
    const Vec mark = lines.cutLeft(22).min() + Vec{8, 10};
    if (*good) drawTick(mark, 12, colour);
    if (!*good) drawSign(Sign::close, mark, colour);
  }

  for (const std::string_view line : ui.wrapped(text, sans(15, colour), lines.width()))
    ui.text(lines.cutTop(19), line, sans(15, colour));
  column.top = lines.top + 2;
}

}  // namespace

void EventDialog::drawStory(Ui& ui, Rect& column, const RoadEvent& event) const {
  const Company& company = desk_.company;
  const Stop* here = company.expedition->here();

  Rect story = column;
  const Rect picture = ui.narrow() ? story.cutTop(104, 4) : story.cutRight(200, 16).cutTop(170);
  drawVignette(ui, picture.inset(6), entryFor(event.where, std::array{Sky::day, Sky::night, Sky::dusk}),
               iconOfMotif(event.motif), entryFor(event.where, std::array{Icon::pine, Icon::camp, Icon::village}));

  rubric(ui, story, formatted("Day {}, at {}", company.day, here != nullptr ? nameOfStop(*here) : "the gate"));
  illuminatedText(ui, story, withName(event.text, subjectOfEvent(company).soldier.name), palette::blue);
  column.top = std::max(story.top, picture.bottom + 6);
}

void EventDialog::drawChoice(Ui& ui, Rect& column, const EventChoice& choice, std::size_t index) {
  const Member& roller = rollerOf(desk_.company, choice);
  const double chance = chanceOf(desk_.company, choice, desk_.lore);
  const std::string check = checkInWords(choice, roller);
  const std::string good = stakesOf(choice.good, choice, roller, desk_.lore);
  const std::string bad = choice.hasCheck() ? stakesOf(choice.bad, choice, roller, desk_.lore) : "";

  // On a phone the stakes go underneath.
  const auto drawBody = [&](Rect& body) {
    Rect head = Rect::at(body.min(), body.width(), 48);
    Rect stakes = body;
    if (ui.narrow()) stakes.top = head.bottom + 2;
    if (!ui.narrow()) stakes.left = head.cutRight(body.width() * 0.34F, 14).left;

    if (choice.hasCheck()) drawChance(ui, head.cutRight(62, 8), chance);
    if (choice.stat && !ui.narrow()) drawPortrait(ui, head.cutLeft(50, 10).middle(), 25, portraitOf(desk_, roller));
    ui.text(head.cutTop(26), choice.label, ui.fitted(choice.label, serif(20, palette::ink), head.width(), 14));
    ui.text(head, check, ui.fitted(check, sans(15, palette::fadedInk), head.width(), 12));

    drawStake(ui, stakes, good, choice.hasCheck() ? std::optional(true) : std::nullopt);
    if (choice.hasCheck()) drawStake(ui, stakes, bad, false);
    body.top = std::max(stakes.top, head.bottom);
  };

  const Rect card = column.cutTop(heightOf(ui, column.width() - 24, drawBody) + 20, 6);
  const std::string value = joined(
      {check, choice.hasCheck() ? percent(chance) : "", good, bad.empty() ? "" : concat("Or else: ", bad)}, ". ");
  if (optionCard(ui, card, choice.label, value, index == chosen_)) chosen_ = index;

  Rect body = card.inset(12, 10);
  drawBody(body);
}

bool EventDialog::drawButtons(Ui& ui, Rect& column, const EventChoice& choice) {
  column.top += 4;
  Rect row = column.cutTop(mainButtonHeight);
  if (!ui.narrow() && button(ui, row.cutLeft(170).inset(0, 4), "Look at the squad")) isAside_ = true;

  std::string text = choice.hasCheck() ? "Roll 2d6" : "So be it";
  if (choice.stat) text = formatted("Roll for {}", rollerOf(desk_.company, choice).soldier.name);

  Button style{.look = Look::primary, .text = text, .refusal = judgeChoice(desk_.company, chosen_, desk_.lore)};
  if (choice.hasCheck()) style.icon = Icon::dice;
  if (!desk_.leads()) style.refusal = "The leader decides for the company.";
  return button(ui, ui.narrow() ? row : row.cutRight(300), text, style);
}

bool EventDialog::draw(Ui& ui, App& app) {
  if (changes(event_, eventHere(desk_.company, desk_.lore))) {
    // The first that can be paid for.
    chosen_ = 0;
    while (event_ != nullptr && event_->choices[chosen_].costs > desk_.company.coin) ++chosen_;
    isAside_ = false;
  }
  if (event_ == nullptr || isAside_) return false;

  bool decides = false;
  const bool closed = dialog(ui, event_->title, 860, [&](Rect& column) {
    drawStory(ui, column, *event_);
    for (std::size_t index = 0; index < event_->choices.size(); ++index)
      drawChoice(ui, column, event_->choices[index], index);
    decides = drawButtons(ui, column, event_->choices[chosen_]);
  });

  isAside_ = isAside_ || closed;
  if (decides) desk_.order(ui, app, {.verb = CompanyVerb::choose, .amount = static_cast<int>(chosen_)});
  return true;
}

}  // namespace mettle::ui
