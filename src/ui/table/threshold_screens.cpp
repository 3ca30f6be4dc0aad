// The two screens on which a player gives his name and is told of the relays, before anything is sent.
#include "relay/address.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/table/ways_in.hpp"

namespace mettle::ui {
namespace {

constexpr std::string_view whatRelaysLearn =
    "A relay only passes messages on, and cannot read them. It sees your network address, and when you send. Anyone "
    "who "
    "has the link can watch, or take a free seat.";

class ThresholdScreen : public Screen {
 public:
  void draw(Ui& ui, App& app) final {
    constexpr float widestPage = 560;
    Rect screen = ui.screen();
    if (header(ui, screen, app.visiting() ? "Back" : "Home", Sign::back, title_, "A live table").pressed)
      goBackOrHome(app);

    const float margin = marginOf(screen, widestPage);
    Button style{.look = Look::primary, .icon = Icon::rings};
    if (trimmed(name_).empty()) style.refusal = "Give your name first.";

    const bool pressed = button(ui, footer(screen, margin), action_, style);
    scrollArea(ui, screen.inset(margin, 0), "threshold", [&](Rect& column) {
      column.top += 16;
      sheet(ui, column, [&](Rect& inner) { drawForm(ui, inner); });
    });
    if (pressed) enter(ui, app);
  }

 protected:
  ThresholdScreen(const App& app, std::string title, std::string_view action)
      : title_(std::move(title)),
        action_(action),
        name_(firstCharacters(app.library.setting("player"), maxNameLength)) {}

  virtual void drawRelays(Ui& ui, Rect& column) = 0;
  /// Throws BadInput if he cannot.
  virtual void sitDown(Ui& ui, App& app, const live::Newcomer& player) = 0;

 private:
  void drawForm(Ui& ui, Rect& column) {
    caption(ui, column, "Your name, as your friends will see it");
    textField(ui, column.cutTop(touchSize, 12), "Your name", name_, serif(22, palette::ink), maxNameLength);
    drawRelays(ui, column);
  }

  void enter(Ui& ui, App& app) {
    const std::string name(trimmed(name_));
    app.library.set("player", name);

    if (const auto failure = failureOf([&] { sitDown(ui, app, {name, live::newSecret()}); }))
      ui.alert(formatted("This table cannot be opened: {}.", *failure));
  }

  std::string title_;
  std::string_view action_;
  std::string name_;
};

class HostingScreen final : public ThresholdScreen {
 public:
  HostingScreen(const App& app, live::Subject subject, std::string key)
      : ThresholdScreen(app, live::titleOf(subject), "Open the table"),
        subject_(std::move(subject)),
        key_(std::move(key)) {
    if (const std::string chosen = app.library.setting("relays"); !chosen.empty()) relays_ = chosen;
  }

 private:
  void drawRelays(Ui& ui, Rect& column) override {
    caption(ui, column, "Relays");
    const std::optional<SiteRelays> named = ui.platform().siteRelays();
    if (!relays_ && !named) {
      ui.paragraph(column, "Asking the site for its relays…", sans(16, palette::fadedInk));
      return;
    }
    if (!relays_) relays_ = named->relays;

    constexpr std::size_t longest = remote::maxRelays * remote::maxRelayLength;
    textField(ui, column.cutTop(touchSize, 8), "Relays", *relays_, sans(16, palette::ink), longest);

    if (trimmed(*relays_).empty()) {
      ui.paragraph(column,
                   "With no relay, moves go by links that you send one another. To see them as they are made, give a "
                   "relay's address, such as wss://relay.example.org/mqtt.",
                   sans(16, palette::red));
      return;
    }
    ui.paragraph(column, formatted("Opening the table connects to {}.", trimmed(*relays_)), sans(16, palette::ink), 6);
    ui.paragraph(column, whatRelaysLearn, sans(15, palette::fadedInk));
  }

  void sitDown(Ui& ui, App& app, const live::Newcomer& player) override {
    require(relays_.has_value(), "the site has not yet named its relays");
    const auto table = OpenTable::open(ui, app, live::hostedTable(subject_, player, relay::addressesIn(*relays_)), "");

    // Only the player's own choice is remembered, so that a site can change its relays.
    const bool areTheSites = ui.platform().siteRelays().value_or(SiteRelays{}).relays == *relays_;
    app.library.set("relays", areTheSites ? "" : *relays_);

    // A company lives at its table until that closes.
    if (!key_.empty() && !app.library.isHeld(table->key())) app.library.erase(key_);
    app.go(lobbyScreen(table, true));
  }

  live::Subject subject_;
  std::string key_;
  std::optional<std::string> relays_;
};

class JoiningScreen final : public ThresholdScreen {
 public:
  JoiningScreen(const App& app, remote::Invitation invitation)
      : ThresholdScreen(app, invitation.title, "Join the table"), invitation_(std::move(invitation)) {}

 private:
  void drawRelays(Ui& ui, Rect& column) override {
    if (invitation_.relays.empty()) {
      ui.paragraph(column, "This table has no relay, so moves go by links that you send one another.",
                   sans(16, palette::ink));
      return;
    }

    ui.paragraph(column, formatted("Joining connects to {}.", joined(invitation_.relays, ", ")), sans(16, palette::ink),
                 6);
    ui.paragraph(column, whatRelaysLearn, sans(15, palette::fadedInk));
  }

  void sitDown(Ui& ui, App& app, const live::Newcomer& player) override {
    // Another window may have joined meanwhile.
    if (!app.library.keysOf(invitation_).empty()) {
      receiveInvitation(ui, app, invitation_);
      return;
    }

    const auto table = OpenTable::open(ui, app, live::joinedTable(invitation_, player), "");
    table->device().courier().take(invitation_.notes);
    app.go(lobbyScreen(table));
  }

  remote::Invitation invitation_;
};

}  // namespace

std::unique_ptr<Screen> hostingScreen(App& app, live::Subject subject, std::string key) {
  return std::make_unique<HostingScreen>(app, std::move(subject), std::move(key));
}

std::unique_ptr<Screen> joiningScreen(App& app, remote::Invitation invitation) {
  return std::make_unique<JoiningScreen>(app, std::move(invitation));
}

}  // namespace mettle::ui
