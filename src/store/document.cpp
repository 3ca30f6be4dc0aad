#include "store/document.hpp"

#include <zlib.h>

#include "core/overloaded.hpp"
#include "match/match.hpp"
#include "remote/link.hpp"
#include "store/schema_table.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, LinkMove& turn) {
  archive(member("rules", turn.rules), member("before", turn.before),
          member("answers", turn.answers).upTo(maxAnswers).oneToALine(), member("position", turn.position));
}

template <class Archive>
void serialize(Archive& archive, Scenario& scenario) {
  archive(member("id", scenario.id), optionally("kind", scenario.kind).alwaysWritten());
  transferBriefing(archive, scenario.setup, 1);
  archive(optionally("draft", scenario.draft), scenario.setup);
  transferDescent(archive, scenario.descent);
}

enum class DocumentTag : std::uint8_t {
  battle,
  roster,
  scenario,
  army,
  era,
  monster,
  campaign,
  turn,
  table,
  invitation
};
constexpr std::string_view namesOf(DocumentTag) {
  return "battle roster scenario army era monster campaign turn table invitation";
}

template <class Archive>
void serialize(Archive& archive, Document& document) {
  transferVersion(archive);
  tagged<DocumentTag>(archive, "mettle", document);
}

namespace {

/// A `Document` that holds a battle, without copying the record into one.
std::string battleBytes(std::unique_ptr<Format> (*writer)(), const Record& record, std::uint16_t version) {
  return save(writer(), version) + save(writer(), DocumentTag::battle) + save(writer(), record, version);
}

Document checked(Document document) {
  std::visit(Overloaded{
                 [](const Record& record) { const Match playable = remote::matchOf(record); },
                 [](const brigandine::Roster& roster) { checkRoster(roster, shippedClasses()); },
                 [](const Scenario& scenario) { checkScenario(scenario); },
                 [](const campaign::Company& company) { checkCompany(company, shippedClasses()); },
                 [](const remote::SavedTable& table) {
                   if (table.state) checkTableState(*table.state, shippedClasses());
                 },
                 [](const remote::Invitation&) {},
                 [](const bravado::Army& army) { checkArmy(army); },
                 [](const bravado::Era& era) { checkEra(era); },
                 [](const LinkMove& turn) {
                   require(turn.position.link && !turn.position.ownEnd && turn.position.secrets == Secrets{},
                           "a move must be of a battle by link, and hold no secrets");
                   const Match playable = remote::matchOf(turn.position);
                 },
                 [](const brigandine::Class& kind) {
                   require(kind.monster.has_value() != kind.is(brigandine::Trait::homemade),
                           "a monster needs its types and dice, under \"monster\"");
                   checkClass(kind);
                 },
             },
             document);
  return document;
}

}  // namespace

std::string& titleOf(Document& document) {
  return *std::visit(Overloaded{
                         [](LinkMove& turn) { return &turn.position.setup.title; },
                         [](remote::SavedTable& table) { return &table.invitation.title; },
                         [](remote::Invitation& invitation) { return &invitation.title; },
                         [](auto& item) {
                           if constexpr (requires { item.setup; })
                             return &item.setup.title;
                           else if constexpr (requires { item.banner; })
                             return &item.banner.name;
                           else
                             return &item.name;
                         },
                     },
                     document);
}

std::string toJson(const Document& document) { return save(jsonWriter(), document); }
std::string toCompact(const Document& document) { return save(compactWriter(), document); }

std::string toCompact(const Record& record) { return battleBytes(compactWriter, record, formatVersion); }

std::string toPinned(const Record& record, std::uint16_t version) { return battleBytes(pinnedWriter, record, version); }

Document fromJson(std::string_view text) {
  checkSize(text.size());
  // The reader's tree is let go before the checks take their own memory.
  auto document = load<Document>(jsonReader(text));
  return checked(std::move(document));
}

Document fromCompact(std::string_view bytes) {
  checkSize(bytes.size());
  return checked(load<Document>(compactReader(bytes)));
}

std::uint32_t signatureOf(const Events& events, std::uint32_t signature) {
  const std::string bytes = save(compactWriter(), events);
  return static_cast<std::uint32_t>(crc32_z(signature, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace mettle::store
