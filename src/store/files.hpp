#pragma once

#include "store/document.hpp"

namespace mettle::store {

/// A file's text in UTF-8, from any of the Unicode encodings. Throws BadInput if it breaks off.
std::string decoded(std::string bytes);

bool isFile(const std::string& path);
/// The text of the file of this name if there is one, and otherwise the link itself. Throws BadInput.
std::string readLinkOrFile(const std::string& linkOrPath);
/// Opens the file of this name if there is one, and otherwise takes the text as a link. Throws BadInput.
Document openLinkOrFile(const std::string& linkOrPath);
/// Writes the document as JSON. Throws BadInput if it cannot.
void writeFile(const std::string& path, const Document& document);

}  // namespace mettle::store
