#include "content/shipped.hpp"
#include "remote/link.hpp"
#include "ui/by_link/receiving.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

class InvitationScreen final : public Screen {
 public:
  InvitationScreen(store::LinkMove invitation, std::string key)
      : invitation_(std::move(invitation)), key_(std::move(key)), forces_(setup().forces) {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, setup().title, concat("An invitation to ", titleOf(setup().game())))
            .pressed)
      app.go(homeScreen());
    const float margin = marginOf(screen, 860);
    Rect bar = footer(screen, margin);
    if (button(ui, bar.cutRight(ui.narrow() ? bar.width() : 300), "Join the battle",
               {.look = Look::primary, .icon = Icon::swords}))
      join(ui, app);
    scrollArea(ui, screen.inset(margin, 0), "invitation", [&](Rect& column) {
      column.top += 12;
      picture_.drawWhole(ui, app, column.cutTop(ui.narrow() ? 130 : 190, 10), setup().battlefield.field);
      ui.paragraph(column, setup().briefing, sans(16, palette::muted), 10);
      ui.paragraph(column, goalsOf(setup()), sans(16, palette::text), 10);
      grid(column, setup().players.size(), 340, 146,
           [&](std::size_t seat, Rect rect) { drawSeat(ui, app, rect, static_cast<Seat>(seat)); });
      if (setup().game() == GameId::brigandine) delegationToggle(ui, column, delegates_);
      ui.paragraph(column, concat("You take turns by sending links. ", whatLinksCannotPrevent),
                   sans(15, palette::muted), 12);
    });
    picker_.draw(ui, app);
  }

 private:
  const Setup& setup() const { return invitation_.position.setup; }

  void drawSeat(Ui& ui, App& app, Rect rect, Seat seat) {
    const Player& player = setup().players[seat];
    const bool own = player.controller == Controller::guest;
    Painter::box(rect, palette::panel, 8, own ? palette::gold : palette::hairline);
    rect = rect.inset(16, 12);
    const Rect summary = rect.cutTop(74, 4);
    ui.expose(summary,
              concat(own ? "You: " : "",
                     std::visit([&](const auto& forces) { return forces.rosters[seat].banner.name; }, forces_)),
              {Role::heading});
    if (setup().isReferee(seat)) {
      ui.text(summary, setup().bannerOf(seat).name, serif(21, palette::text));
    } else {
      drawSummary(ui, summary, std::visit([&](const auto& forces) { return AnyRoster(forces.rosters[seat]); }, forces_),
                  player.side, true, soldieryOf(forces_).classes);
    }
    if (!own || setup().isReferee(seat)) {
      ui.text(rect, own ? "You, as referee" : (isPerson(player.controller) ? "Your friend" : "The computer"),
              sans(16, palette::muted));
    } else if (button(ui, rect, "Bring my own roster")) {
      picker_.open(app, requestFor(seat));
    }
  }

  RosterRequest requestFor(Seat seat) {
    RosterRequest request = rosterRequestIn(setup(), seat);
    request.complaint = [this, seat](const AnyRoster& roster) {
      const auto failure = failureOf([&] { withRoster(seat, roster); });
      return failure ? concat(capitalised(*failure), '.') : "";
    };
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

  void bring(Ui& ui, Seat seat, const AnyRoster& roster) {
    if (const auto failure = failureOf([&] { forces_ = withRoster(seat, roster); })) {
      ui.alert(concat(capitalised(*failure), '.'));
      return;
    }

    const auto* army = std::get_if<bravado::Army>(&roster);
    if (army == nullptr) return;
    const bravado::Era& era = std::get<bravado::Forces>(forces_).rosters[seat].era;
    if (kinshipOf(army->era, era) != Kinship::same)
      ui.inform(concat("In this battle your army has the figures of your friend's era, ", era.name, '.'));
  }

  void join(Ui& ui, App& app) const {
    const auto failure = failureOf([&] {
      Match match = exchange::joined(invitation_, forces_, App::newKey());
      while (delegates_ && !match.record().link->of(End::host).nonce && match.advance()) {
      }
      if (delegates_) remote::delegate(match, true);
      std::string key;
      app.save(ui, key, match.record());
      app.library.erase(key_);
      app.go(battleScreen(std::move(match), key));
    });
    if (failure) ui.alert(concat("This battle cannot be joined: ", *failure, '.'));
  }

  store::LinkMove invitation_;
  std::string key_;
  AnyForces forces_;
  MapPicture picture_;
  RosterPicker picker_;

  bool delegates_ = false;
};

}  // namespace

std::unique_ptr<Screen> invitationScreen(store::LinkMove invitation, std::string key) {
  return std::make_unique<InvitationScreen>(std::move(invitation), std::move(key));
}

}  // namespace mettle::ui
