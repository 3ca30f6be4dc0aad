#pragma once

#include "store/document.hpp"

namespace mettle::test {

struct Samples {
  /// Documents of every kind, with battles at many points of play.
  std::vector<store::Document> documents;
  /// The ends that wait for the moves among them.
  std::vector<Record> waiting;
};
const Samples& samples();

/// Does with a document all that the program would, and plays on from it. Aborts if what it then saves does not open.
void use(const store::Document& document);

}  // namespace mettle::test
