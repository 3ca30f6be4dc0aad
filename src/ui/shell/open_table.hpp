#pragma once

#include "live/session.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/unread_news.hpp"

namespace mettle::ui {

/// A place on the map that someone has pointed at.
struct Ping {
  std::string name;
  Point at;
  /// When it was first drawn.
  std::optional<double> shownAt;
};

/// A live table that is open in this window. Its screens share it, and it is left when the last of them goes. To its
/// session it adds the library, the title, and what the player is told.
class OpenTable {
 public:
  /// `key` is where it is saved, or empty. Throws BadInput if this window may not connect to its relays.
  static std::shared_ptr<OpenTable> open(Ui& ui, App& app, remote::SavedTable saved, std::string key);
  OpenTable(Ui& ui, App& app, remote::SavedTable saved, std::string key);
  OpenTable(const OpenTable&) = delete;
  OpenTable& operator=(const OpenTable&) = delete;
  ~OpenTable() { leave(); }

  live::Device& device() { return session_.device(); }
  const live::Device& device() const { return session_.device(); }
  /// Null until it has arrived.
  const live::SharedTable* table() const { return device().table(); }
  const std::string& key() const { return key_; }
  bool isSuperseded() const { return session_.isSuperseded(); }

  /// Gets up from it at once, whatever screens still hold it.
  void leave();

  /// A slice of its work, with or without a frame.
  Work work();
  /// For what came of a deed: says why if it was refused. Returns whether it was not.
  bool did(const Objection& objection);

  /// Whether moves must go by links, because there is no relay or none answers.
  bool goesByLinks() const;
  /// The invitation; by links, with all that the others may lack.
  remote::Invitation linkToSend();

  const std::vector<live::Said>& chat() const { return chat_; }
  bool hasUnreadChat = false;
  std::vector<Ping> pings;
  UnreadNews companyNews;

 private:
  /// All that is shown of it, besides what is told at once.
  struct Appearance {
    std::uint32_t record = 0;
    std::uint32_t gathering = 0;
    live::Connection connection{};
    std::array<bool, 5> flags{};

    bool operator==(const Appearance&) const = default;
  };

  bool save(const remote::SavedTable& saved);
  bool tellNews();
  void hear(live::Said said);
  void keepBranch(const live::SharedTable& branch);
  void callIfWanted();

  Ui& ui_;
  App& app_;
  std::string key_;
  std::vector<live::Said> chat_;
  Appearance appearance_;
  bool wanted_ = false;
  int shelfVersion_ = 0;
  live::Session session_;
};

}  // namespace mettle::ui
