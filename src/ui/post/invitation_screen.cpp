#include "store/content.hpp"
#include "ui/battle/words.hpp"
#include "ui/containers.hpp"
#include "ui/map_picture.hpp"
#include "ui/post/letters.hpp"
#include "ui/rosters.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {
namespace {

class InvitationScreen final : public Screen {
 public:
  explicit InvitationScreen(store::Turn invitation) : invitation_(std::move(invitation)), forces_(setup().forces) {}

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
      ui.paragraph(column, goalsOf(setup()), sans(16, palette::text), 10);
      grid(column, setup().players.size(), 340, 146,
           [&](std::size_t seat, Rect rect) { drawSeat(ui, app, rect, static_cast<Seat>(seat)); });
      if (setup().game() == GameId::brigandine) delegationToggle(ui, column, delegates_);
      ui.paragraph(column, concat("You take turns by sending links. ", whatLinksCannotPrevent),
                   sans(15, palette::muted), 12);
    });
    const auto muster = [&] {
      app.go(rostersScreen(setup().game() == GameId::bravado ? GameId::bravado : GameId::brigandine));
      ui.inform("Open the invitation again when your roster is ready.");
    };
    if (const std::optional<AnyRoster> picked = picker_.draw(ui, muster)) bring(ui, *picked);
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
      picking_ = seat;
      picker_.open(listRosters(app, setup().game()).rosters, setup().game(), player.side);
    }
  }

  void bring(Ui& ui, const AnyRoster& roster) {
    AnyForces forces = forces_;
    std::visit(
        [&](auto& all) {
          auto& own = all.rosters[picking_];
          own = std::get<std::decay_t<decltype(own)>>(roster);
        },
        forces);
    if (auto* bands = std::get_if<warband::Forces>(&forces))
      bands->rosters[picking_] = warband::withCaptains(bands->rosters[picking_], store::shippedClasses());
    const auto failure = failureOf([&] {
      const Setup seated = store::withGuests(setup(), forces);
      newGame(seated);
      forces_ = seated.forces;
    });
    if (failure) ui.alert(concat(capitalised(*failure), '.'));
  }

  void join(Ui& ui, App& app) const {
    const auto failure = failureOf([&] {
      Match match = store::joined(invitation_, forces_, App::newKey());
      while (delegates_ && !match.record().post->of(End::host).nonce && match.advance()) {
      }
      if (delegates_) match.delegate(true);
      app.go(battleScreen(std::move(match), ""));
    });
    if (failure) ui.alert(concat("This battle cannot be joined: ", *failure, '.'));
  }

  store::Turn invitation_;
  AnyForces forces_;
  MapPicture picture_;
  RosterPicker picker_;
  Seat picking_ = 0;
  bool delegates_ = false;
};

}  // namespace

std::unique_ptr<Screen> invitationScreen(store::Turn invitation) {
  return std::make_unique<InvitationScreen>(std::move(invitation));
}

}  // namespace mettle::ui
