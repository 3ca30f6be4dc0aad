#include "ui/referee/fact_chips.hpp"

namespace mettle::ui {
namespace {

void addChipsOfFact(Chips& chips, const Fact& question, const FactWords& words, Facts& draft) {
  const bool isSwitch = words.answers.size() == 1;

  for (const FactWords::Answer& answer : words.answers) {
    const bool on = question.answer == answer.value;
    if (!chips.add(answer.label, {}, joined({words.heading, answer.label}, " "), on)) continue;

    std::erase_if(draft, [&](const Fact& earlier) { return earlier.asksTheSame(question); });
    draft.push_back(question);
    draft.back().answer = isSwitch && on ? 0 : answer.value;
  }
}

}  // namespace

void drawFactChips(Ui& ui, Rect& column, Chips& plain, const Facts& questions,
                   const std::function<FactWords(const Fact&)>& wordsOf, Facts& draft) {
  std::vector<FactWords> words;
  std::vector<std::string> headings;
  for (const Fact& question : questions) {
    const std::string& heading = words.emplace_back(wordsOf(question)).heading;
    if (!heading.empty() && !std::ranges::contains(headings, heading)) headings.push_back(heading);
  }

  const auto addAllUnder = [&](const std::string& heading, Chips& chips) {
    for (std::size_t i = 0; i < questions.size(); ++i) {
      if (words[i].heading == heading) addChipsOfFact(chips, questions[i], words[i], draft);
    }
  };

  addAllUnder("", plain);
  for (const std::string& heading : headings) {
    column.top += 4;
    ui.paragraph(column, heading, serif(18, ui.surface.text), 4);

    Chips chips(ui, column, 40);
    addAllUnder(heading, chips);
  }
}

}  // namespace mettle::ui
