#include "live/snapshots.hpp"

#include "store/link.hpp"
#include "store/note_format.hpp"

namespace mettle::live {

std::vector<Signed> snapshotOf(const TableState& state, const Notary& notary) {
  constexpr std::size_t partBytes = std::size_t{60} << 10U;
  const std::string bytes = store::zipped(store::toBytes(state));
  const std::size_t count = (bytes.size() + partBytes - 1) / partBytes;

  std::vector<Signed> parts;
  for (std::size_t number = 0; number < count && count <= maxSnapshotParts; ++number) {
    parts.push_back(notary.sign(SnapshotPart{state.head,
                                             static_cast<std::uint8_t>(number),
                                             static_cast<std::uint8_t>(count),
                                             {bytes.substr(number * partBytes, partBytes)}}));
  }
  return parts;
}

std::optional<TableState> SnapshotParts::add(const Bytes& author, SnapshotPart part) {
  constexpr std::size_t mostAuthors = 8;
  if (!gathered_.contains(author) && gathered_.size() == mostAuthors) gathered_.erase(gathered_.begin());

  Gathered& gathered = gathered_[author];
  if (gathered.head != part.head || gathered.parts.size() != part.count)
    gathered = {part.head, std::vector<std::string>(part.count)};

  gathered.parts[part.number] = std::move(part.bytes.data);
  if (std::ranges::any_of(gathered.parts, &std::string::empty)) return std::nullopt;

  const std::string bytes = joined(gathered.parts, "");
  gathered_.erase(author);
  return store::stateFrom(store::unzipped(bytes));
}

}  // namespace mettle::live
