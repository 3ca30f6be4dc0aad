#pragma once

#include "campaign/company.hpp"

namespace mettle::ui {

/// At a live table each order replaces a company's news, so a device keeps it until its own player has read it.
class UnreadNews {
 public:
  /// Takes in the company as the table has it. Only what came of a battle is kept when there is later news.
  void follow(const campaign::Company& atTable);
  /// Gives the company the oldest, or none.
  void showIn(campaign::Company& company) const;
  /// Call when that has been read.
  void drop();

 private:
  struct News {
    std::vector<std::string> lines;
    std::vector<std::string> tally;
    campaign::Occasion occasion = campaign::Occasion::none;
    bool backupDue = false;
  };

  std::vector<std::string> lastAtTable_;
  std::vector<News> unread_;
};

}  // namespace mettle::ui
