// The screen on which a guest looks a battle by link over, and joins it.
#include "live/session.hpp"
#include "remote/link.hpp"
#include "ui/by_link/receiving.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// Plays on until the host has his nonce, or the match can go no further, and then leaves the guest's attacks to his
/// standing orders.
void delegateFromTheStart(Match& match) {
  while (!match.record().link->of(End::host).nonce) {
    if (!match.advance()) break;
  }

  remote::delegate(match, true);
}

class InvitationScreen final : public Screen {
 public:
  InvitationScreen(store::LinkMove invitation, std::string key)
      : invitation_(std::move(invitation)), key_(std::move(key)), forces_(setup().forces) {}

  void draw(Ui& ui, App& app) override {
    constexpr float widestPage = 860;
    Rect screen = ui.screen();
    const std::string subtitle = formatted("An invitation to {}", setup().facts().title);
    if (header(ui, screen, "Home", Sign::back, setup().title, subtitle).pressed) app.go(homeScreen());

    const float margin = marginOf(screen, widestPage);
    Rect bar = footer(screen, margin);
    const Rect rect = bar.cutRight(ui.narrow() ? bar.width() : 300);
    if (button(ui, rect, "Join the battle", {.look = Look::primary, .icon = Icon::swords})) join(ui, app);

    scrollArea(ui, screen.inset(margin, 0), "invitation", [&](Rect& column) { drawContents(ui, app, column); });
    picker_.draw(ui, app);
  }

 private:
  const Setup& setup() const { return invitation_.position.setup; }

  AnyRoster rosterIn(Seat seat) const {
    return std::visit([&](const auto& forces) { return AnyRoster(forces.rosters[seat]); }, forces_);
  }

  void drawContents(Ui& ui, App& app, Rect& column) {
    constexpr float leastCardWidth = 340;
    constexpr float cardHeight = 146;

    column.top += 12;
    const Rect picture = column.cutTop(ui.narrow() ? 130 : 190, 10);
    picture_.drawWhole(ui, app, picture, setup().battlefield.field);
    ui.paragraph(column, setup().briefing, sans(16, palette::muted), 10);
    ui.paragraph(column, goalsOf(setup()), sans(16, palette::text), 10);

    grid(column, setup().players.size(), leastCardWidth, cardHeight,
         [&](std::size_t seat, Rect rect) { drawSeat(ui, app, rect, static_cast<Seat>(seat)); });
    if (offersDelegation(setup().game())) delegationToggle(ui, column, delegates_);

    const std::string note = formatted("You take turns by sending links. {}", whatLinksCannotPrevent);
    ui.paragraph(column, note, sans(15, palette::muted), 12);
  }

  bool isOwn(Seat seat) const { return setup().players[seat].controller == Controller::guest; }

  /// For a seat that has no roster for the guest to choose.
  std::string_view occupantOf(Seat seat) const {
    if (isOwn(seat)) return "You, as referee";
    if (isPerson(setup().players[seat].controller)) return "Your friend";
    return "The computer";
  }

  void drawSeat(Ui& ui, App& app, Rect rect, Seat seat) {
    Painter::box(rect, palette::panel, 8, isOwn(seat) ? palette::gold : palette::hairline);
    Rect inner = rect.inset(16, 12);
    drawForce(ui, inner.cutTop(74, 4), seat);

    const bool mayBringRoster = isOwn(seat) && !setup().isReferee(seat);
    if (!mayBringRoster) {
      ui.text(inner, occupantOf(seat), sans(16, palette::muted));
    } else if (button(ui, inner, "Bring my own roster")) {
      picker_.open(app, requestFor(seat));
    }
  }

  void drawForce(Ui& ui, Rect rect, Seat seat) {
    const AnyRoster roster = rosterIn(seat);
    const std::string& name = bannerOf(roster).name;
    ui.expose(rect, isOwn(seat) ? concat("You: ", name) : name, {Role::heading});

    if (setup().isReferee(seat)) {
      ui.text(rect, setup().bannerOf(seat).name, serif(21, palette::text));
    } else {
      drawSummary(ui, rect, roster, setup().players[seat].side, true, soldieryOf(forces_).classes);
    }
  }

  RosterRequest requestFor(Seat seat) {
    RosterRequest request = rosterRequestIn(setup(), seat);
    request.whyNot = [this, seat](const AnyRoster& roster) { return whyNotSeat(seat, roster); };
    request.take = [this, seat](Ui& ui, const ListedRoster& listed) { bring(ui, seat, listed.roster); };
    return request;
  }

  /// Throws BadInput if the table does not allow it.
  AnyForces withRoster(Seat seat, const AnyRoster& roster) const {
    Setup wanted = setup();
    wanted.forces = forces_;
    seatRoster(wanted, seat, roster);
    nameApart(wanted, seat);

    const Setup seated = exchange::withGuests(setup(), wanted.forces);
    newGame(seated);
    return seated.forces;
  }

  /// Empty if the table allows it.
  std::string whyNotSeat(Seat seat, const AnyRoster& roster) const {
    const auto failure = failureOf([&] { withRoster(seat, roster); });
    return failure ? asSentence(*failure) : "";
  }

  void bring(Ui& ui, Seat seat, const AnyRoster& roster) {
    if (const auto failure = failureOf([&] { forces_ = withRoster(seat, roster); })) {
      ui.alert(asSentence(*failure));
      return;
    }

    if (const auto* army = std::get_if<bravado::Army>(&roster)) tellIfEraDiffers(ui, seat, *army);
  }

  void tellIfEraDiffers(Ui& ui, Seat seat, const bravado::Army& brought) const {
    const bravado::Era& era = std::get<bravado::Forces>(forces_).rosters[seat].era;
    if (kinshipOf(brought.era, era) == Kinship::same) return;

    ui.inform(formatted("In this battle your army has the figures of your friend's era, {}.", era.name));
  }

  void join(Ui& ui, App& app) const {
    const auto failure = failureOf([&] {
      Match match = exchange::joined(invitation_, forces_, live::newSecret());
      if (delegates_) delegateFromTheStart(match);

      std::string battleKey;
      app.save(ui, battleKey, match.record());
      app.library.erase(key_);
      app.go(battleScreen(std::move(match), battleKey));
    });

    if (failure) ui.alert(formatted("This battle cannot be joined: {}.", *failure));
  }

  store::LinkMove invitation_;
  std::string key_;

  /// The invitation's forces, with any rosters that the guest has brought.
  AnyForces forces_;
  bool delegates_ = false;

  MapPicture picture_;
  RosterPicker picker_;
};

}  // namespace

std::unique_ptr<Screen> invitationScreen(store::LinkMove invitation, std::string key) {
  return std::make_unique<InvitationScreen>(std::move(invitation), std::move(key));
}

}  // namespace mettle::ui
