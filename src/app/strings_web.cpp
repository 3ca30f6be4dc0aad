// The library's own copy of these functions may throw, so every caller would need code to clean up after them. This
// copy is built as the rest of the site is, and cannot.
#include <string>

template class std::basic_string<char>;
