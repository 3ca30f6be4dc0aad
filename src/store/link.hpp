#pragma once

#include "store/document.hpp"

namespace mettle::store {

/// Chat services cut messages at 2,000 characters.
inline constexpr std::size_t longestLink = 1900;

/// Where `scripts/play` serves the site. Links made outside a browser point here unless another site is named.
inline constexpr std::string_view defaultSite = "http://localhost:8642/";

/// The size, and then a zlib stream. The way back throws BadInput if it is damaged.
std::string zipped(std::string_view bytes);
std::string unzipped(std::string_view bytes);

/// Compact bytes as letters and digits, compressed, with their length and a checksum.
/// It is filled out to at least `least` characters.
std::string packed(std::string_view bytes, std::size_t least = 0);
/// The bytes of the first whole payload in text as chat and mail leave it. Throws BadInput if there is none.
std::string unpacked(std::string_view text);
/// The same, opened.
Document fromLink(std::string_view text);
/// Whoever opens it is asked for a sealed bid again, unless it is a private copy that moves a seat by link.
Document withoutSealedBids(Document document);

struct Link {
  std::string address;
  /// Whether some of a battle's history was left out.
  bool abridged = false;
};

/// `site`, "#" and the payload. A battle loses as much of its early history as it must to fit `longestLink`.
Link linkTo(Document document, std::string_view site);

/// Opens whatever was pasted or read from a file: JSON, or text with a link in it.
Document fromText(std::string_view text);

}  // namespace mettle::store
