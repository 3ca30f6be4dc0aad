#include "ui/editor/cast_editor.hpp"

#include "analysis/story_editing.hpp"
#include "store/standard_kinds.hpp"
#include "ui/editor/condition_editor.hpp"
#include "ui/editor/goal_editor.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {
namespace {

std::function<bool(const std::string&)> takenAmongPieces(const Setup& setup) {
  return [&setup](const std::string& name) {
    return std::ranges::any_of(namesOfPieces(setup), [&](const std::string& other) { return sameName(other, name); });
  };
}

void askWhereItStands(Canvas& canvas, const Actor& actor, std::size_t index) {
  canvas.ask({formatted("where {} stands", inSentence(actor.name)), true, [index](Battlefield& battlefield, Zone zone) {
                if (index < battlefield.story.cast.size())
                  battlefield.story.cast[index].at = Cell::at(zone.column, zone.row);
              }});
}

std::string summaryOf(const Battlefield& battlefield, const Actor& actor) {
  std::string where = actor.at ? whereIs(battlefield, Zone::between(*actor.at, *actor.at)) : "in its zone";
  const Plan& plan = battlefield.story.plan;
  if (actor.at && plan.roomAt(*actor.at) != nobody) where = plan.rooms[plan.roomAt(*actor.at)].name;
  if (actor.band > 0) where = formatted("wanders with band {}", int{actor.band});
  if (battlefield.story.holdsBack(actor)) where = "comes on by a trigger";

  return joined({std::string(colourOfSide(actor.side)), actor.prisoner ? "prisoner" : "",
                 actor.ward ? "does not fight" : "", where},
                " · ");
}

/// Null if it is not a soldier that the story brings.
const brigandine::Class* classOf(Setup& setup, const Actor& actor) {
  const brigandine::Classes* classes = soldieryOf(setup.forces).classes;
  if (classes == nullptr) return nullptr;

  const auto kind =
      std::ranges::find_if(*classes, [&](const brigandine::Class& held) { return sameName(held.id, actor.kind); });
  return kind == classes->end() ? nullptr : &*kind;
}

void drawSoldiersState(Ui& ui, Rect& column, Setup& setup, Actor& actor) {
  if (const brigandine::Class* kind = classOf(setup, actor)) {
    const auto ranks = static_cast<int>(kind->ranks.size());
    if (kind->mostMen() > 1) numberRow(ui, column, "men", actor.men, 1, kind->mostMen(), concat(actor.men));
    if (ranks > 1) numberRow(ui, column, "rank", actor.rank, 1, ranks, concat(actor.rank));
    if (setup.facts().hasCaptains && actor.men == 1) toggle(ui, column, "A captain", "", actor.leads);
  }

  numberRow(ui, column, "wounds", actor.hurt, 0, brigandine::maxMen - 1, concat(actor.hurt));
  if (actor.hurt > 0)
    ui.paragraph(column, "However many there are, he starts with at least one hit left.", sans(14, ui.surface.muted),
                 4);
  toggle(ui, column, "Weary", "", actor.weary);
}

void drawUnitsState(Ui& ui, Rect& column, Actor& actor) {
  const auto grade = std::min(static_cast<Grade>(actor.hurt), Grade::C);
  numberRow(ui, column, "morale grade", actor.hurt, 0, static_cast<int>(Grade::C), nameOf(grade));

  if (const std::optional<Compass> way = chipsOf(ui, column, "Face", actor.facing))
    actor.facing = way == actor.facing ? std::nullopt : way;
}

void drawActor(Ui& ui, Rect& column, Canvas& canvas, Setup& setup, std::size_t index) {
  Actor& actor = setup.battlefield.story.cast[index];
  if (actor.isExtra()) {
    if (const auto name = renameField(ui, column, "Name of the piece", actor.name, takenAmongPieces(setup)))
      renamePiece(setup.battlefield, actor, *name);
    pickSide(ui, column, "It is on the side of", actor.side);
  }

  const Rect row = column.cutTop(touchSize, 6);
  if (button(ui, row.column(0, 2, 8), "Place it", {.icon = Icon::pin})) askWhereItStands(canvas, actor, index);
  if (actor.at && button(ui, row.column(1, 2, 8), "No fixed place")) actor.at.reset();
  if (actor.at) canvas.highlights.push_back(Zone::between(*actor.at, *actor.at));

  if (setup.isDelve() && actor.side == 1)
    numberRow(ui, column, "wanders with band", actor.band, 0, 9, actor.band == 0 ? "none" : concat(actor.band));

  toggle(ui, column, "A prisoner", formatted("It does nothing until a {} piece frees it.", colourOfSide(actor.side)),
         actor.prisoner);
  toggle(ui, column, "Does not fight", "A cart, or someone to protect.", actor.ward);
  switch (setup.facts().force) {
    case ForceKind::squad: drawSoldiersState(ui, column, setup, actor); break;
    case ForceKind::army: drawUnitsState(ui, column, actor); break;
  }
  column.top += 8;
}

std::optional<Actor> offerUnits(Ui& ui, Rect& column, const Setup& setup, Side side) {
  const auto seat =
      static_cast<std::size_t>(std::ranges::find(setup.players, side, &Player::side) - setup.players.begin());
  const std::vector<bravado::Army>& armies = std::get<bravado::Forces>(setup.forces).rosters;
  if (seat == armies.size()) return std::nullopt;

  std::vector<std::string> types = namesIn(armies[seat].era.types);
  types.emplace_back("Commander");
  const auto pressed = chipRow(ui, column, "Add", types, [](std::size_t) { return false; });
  if (!pressed) return std::nullopt;

  return Actor{.name = types[*pressed], .side = side, .kind = types[*pressed], .leads = *pressed + 1 == types.size()};
}

}  // namespace

void CastEditor::draw(Ui& ui, App& app, Rect& column, Canvas& canvas, Setup& setup) {
  Story& story = setup.battlefield.story;
  if (story.cast.empty())
    helpText(ui, column,
             "Place pieces one by one, or add sentries, reserves, prisoners and carts. They come with the scenario, "
             "whatever forces the players bring.");

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < story.cast.size(); ++index) {
    const Actor& actor = story.cast[index];
    const Fold fold{actor.name, summaryOf(setup.battlefield, actor), actor.prisoner ? Icon::chains : Icon::barbute};
    if (drawFold(ui, column, fold, index, open_, removed)) drawActor(ui, column, canvas, setup, index);
  }
  if (removed) {
    removeActor(story, *removed);
    open_.reset();
    canvas.abandon();
  }

  if (addButton(ui, column, "Add a piece", story.cast.size(), maxActors)) {
    kinds_ = store::shippedClasses();
    kinds_->append_range(ownClasses(app));
    kinds_->append_range(monsterKinds(app));
  }

  if (setup.isDelve()) return;

  caption(ui, column, "A side that starts split");
  drawSideZones(ui, column, canvas, setup.battlefield, &Story::starts, "further zone", openZone_);
}

std::optional<Actor> CastEditor::offerPieces(Ui& ui, Rect& column, Setup& setup) {
  pickSide(ui, column, "For", side_);

  std::vector<std::string> own = namesInRosters(setup, side_);
  std::erase_if(own, takenIn(setup.battlefield.story.cast));
  if (!own.empty()) caption(ui, column, "One of its forces");
  const auto fromRoster = chipRow(ui, column, "Use", own, [](std::size_t) { return false; });

  caption(ui, column, "A new piece");
  std::optional<Actor> added;
  if (brigandine::Classes* classes = soldieryOf(setup.forces).classes) {
    if (const brigandine::Class* kind = drawKinds(ui, column, *kinds_, "Add"))
      added = Actor{.name = kind->name, .side = side_, .kind = admit(*classes, *kind).id};
  } else {
    added = offerUnits(ui, column, setup, side_);
  }

  if (fromRoster) return Actor{.name = own[*fromRoster], .side = side_};
  if (added) added->name = unusedName(added->name, maxNameLength, takenAmongPieces(setup));
  return added;
}

void CastEditor::drawDialog(Ui& ui, Setup& setup) {
  if (!kinds_) return;

  std::optional<Actor> added;
  const Contents contents = [&](Rect& column) {
    if (std::optional<Actor> pressed = offerPieces(ui, column, setup)) added = std::move(pressed);
  };
  if (dialog(ui, "Add a piece", 760, contents, onPanel) || added) kinds_.reset();
  if (!added) return;

  std::vector<Actor>& cast = setup.battlefield.story.cast;
  if (setup.isDelve() && added->side == 1) added->at = cellAt(setup.battlefield.story.plan.rooms.back().zone.middle());
  open_ = cast.size();
  cast.push_back(std::move(*added));
}

}  // namespace mettle::ui
