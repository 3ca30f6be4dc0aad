// Reading the JSON files in assets/.
#pragma once

#include "core/embedded.hpp"
#include "store/document.hpp"
#include "store/schema_brigandine.hpp"

namespace mettle::store {

template <class T>
T asset(std::string_view path) {
  return load<T>(jsonReader(bytesOf(assetFiles(), path)));
}

template <class T>
std::vector<T> documentsIn(std::string_view folder) {
  std::vector<T> all;
  for (const EmbeddedFile& file : assetFiles()) {
    if (file.path.starts_with(folder)) all.push_back(std::get<T>(fromJson(file.bytes)));
  }
  return all;
}

}  // namespace mettle::store
