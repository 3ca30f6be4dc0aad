#pragma once

#include <string>

#include "core/refusal.hpp"

namespace mettle::ui {

/// Something said to the player, and the rule that it comes from, if any. A notice or an explanation leads to that
/// rule.
struct Remark {
  Remark() = default;
  Remark(std::string said, std::string_view ruleId = {}) : text(std::move(said)), rule(ruleId) {}
  Remark(std::string_view said) : text(said) {}
  Remark(const char* said) : text(said) {}
  Remark(const Refusal& refusal) : text(refusal.reason), rule(refusal.rule) {}
  /// Empty if there is no objection.
  Remark(const Objection& objection) : Remark(objection.value_or(Refusal{})) {}

  bool empty() const { return text.empty(); }
  /// "The target is out of range. (B20)"
  std::string cited() const { return rule.empty() ? text : text + " (" + rule + ')'; }

  std::string text;
  std::string rule;
};

}  // namespace mettle::ui
