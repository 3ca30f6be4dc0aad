// Reads assets/campaign/.

#include "content/delve_maker.hpp"
#include "content/shipped.hpp"
#include "store/assets.hpp"
#include "store/schema_campaign.hpp"
#include "store/schema_story.hpp"

namespace mettle::store {

namespace {

Member<std::string> sentences(std::string_view name, std::string& text) {
  return member(name, text).upTo(maxTaleLength);
}

struct EventBook {
  std::vector<campaign::RoadEvent> events;
};

template <class Archive>
void serialize(Archive& archive, EventBook& book) {
  constexpr std::size_t most = 500;
  archive(member("events", book.events).upTo(most));
}

}  // namespace

template <class Archive>
void serialize(Archive& archive, campaign::Might& might) {
  archive(member("kind", might.kind), member("might", might.might));
}

template <class Archive>
void serialize(Archive& archive, campaign::MissionLore& lore) {
  archive(member("errand", lore.mission), member("rounds", lore.rounds), member("share", lore.share),
          member("late", lore.late), member("task", lore.task), sentences("briefing", lore.briefing),
          sentences("won", lore.won), sentences("lost", lore.lost));
}

template <class Archive>
void serialize(Archive& archive, campaign::Notice& notice) {
  archive(member("title", notice.title), sentences("plea", notice.plea));
}

template <class Archive>
void serialize(Archive& archive, campaign::Province& province) {
  archive(member("name", province.name), member("foes", province.foes), member("band", province.band.name),
          member("arms", province.band.arms), member("might", province.might), member("suits", province.suits),
          member("grounds", province.grounds), member("kinds", province.kinds), member("chiefs", province.chiefs),
          member("names", province.names));
  archive(member("master", province.master), member("master-kind", province.masterKind),
          optionally("lair", province.lair), optionally("garrison", province.garrison),
          optionally("master-at", province.masterAt), optionally("master-hurt", province.masterHurt),
          member("lair-share", province.lairShare), member("quest", province.quest),
          sentences("triumph", province.triumph), member("jobs", province.jobs));
}

template <class Archive>
void serialize(Archive& archive, campaign::CountryLore& lore) {
  archive(member("mights", lore.mights), member("missions", lore.missions), member("provinces", lore.provinces));
}

template <class Archive>
void serialize(Archive& archive, campaign::ClassRole& role) {
  archive(member("class", role.classId), optionally("wants", role.wants), sentences("text", role.text));
}

template <class Archive>
void serialize(Archive& archive, campaign::PeopleLore& lore) {
  archive(member("women", lore.women), member("backgrounds", lore.backgrounds),
          member("retirements", lore.retirements).upTo(maxTaleLength), member("roles", lore.roles));
}

template <class Archive>
void serialize(Archive& archive, campaign::Upshot& upshot) {
  archive(sentences("text", upshot.text), optionally("coin", upshot.coin), optionally("rations", upshot.rations),
          optionally("days", upshot.days), optionally("experience", upshot.experience), optionally("hurt", upshot.hurt),
          optionally("weary", upshot.weary), optionally("heals", upshot.heals), optionally("mends", upshot.mends),
          optionally("refills", upshot.refills), optionally("learns", upshot.learns),
          optionally("surprises", upshot.surprises), optionally("gear", upshot.gear), optionally("joins", upshot.joins),
          optionally("byname", upshot.byname), optionally("sequel", upshot.sequel));
}

template <class Archive>
void serialize(Archive& archive, campaign::EventChoice& choice) {
  archive(member("do", choice.label), optionally("costs", choice.costs), optionally("stat", choice.stat),
          optionally("against", choice.against, Die::d6), optionally("best", choice.best),
          optionally("figures", choice.figures, 1), optionally("hits", choice.hits), member("good", choice.good),
          optionally("bad", choice.bad));
}

template <class Archive>
void serialize(Archive& archive, campaign::RoadEvent& event) {
  archive(member("id", event.id), member("title", event.title), member("where", event.where),
          member("motif", event.motif), optionally("follows", event.follows), sentences("text", event.text),
          member("choices", event.choices));
}

}  // namespace mettle::store

namespace mettle::content {

namespace {

Setup lairOf(const campaign::Province& province, std::uint64_t seed, int share) {
  Setup setup = province.lair.empty() ? madeUpLair(seed, province.band.name, province.garrison)
                                      : scenarioNamed(province.lair).setup;

  // There is only one master, however many have come for him.
  std::vector<Actor>& cast = setup.battlefield.story.cast;
  std::vector<Actor> master;
  if (province.masterAt)
    master.push_back({.name = province.master,
                      .side = 1,
                      .kind = province.masterKind,
                      .at = province.masterAt,
                      .hurt = province.masterHurt});
  Plan& plan = setup.battlefield.story.plan;
  if (province.masterAt) plan.rooms[plan.roomAt(*province.masterAt)].asleep = true;

  const auto isMaster = [&](const Actor& actor) { return actor.name == province.master; };
  std::ranges::copy_if(cast, std::back_inserter(master), isMaster);
  std::erase_if(cast, isMaster);

  sizeDelve(setup, 100, share);
  if (cast.size() >= maxActors) cast.pop_back();
  cast.append_range(master);
  return setup;
}

}  // namespace

campaign::Lore shippedLore() {
  static const auto country = store::asset<campaign::CountryLore>("campaign/country.json");
  static const auto people = store::asset<campaign::PeopleLore>("campaign/people.json");
  static const auto book = store::asset<store::EventBook>("campaign/events.json");
  return {store::shippedClasses(),
          store::shippedMonsters(),
          suggestedNames().soldiers,
          suggestedNames().levies,
          country,
          people,
          book.events,
          lairOf};
}

}  // namespace mettle::content
