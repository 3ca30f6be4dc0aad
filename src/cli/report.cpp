#include "cli/report.hpp"

#include <cereal/external/rapidjson/stringbuffer.h>
#include <cereal/external/rapidjson/writer.h>

#include <iomanip>
#include <sstream>

namespace mettle::cli {
namespace {

namespace json = CEREAL_RAPIDJSON_NAMESPACE;

template <class Write>
std::string written(Write write) {
  json::StringBuffer buffer;
  json::Writer<json::StringBuffer> writer(buffer);
  write(writer);
  return {buffer.GetString(), buffer.GetSize()};
}

}  // namespace

Json::Json(double value) : text_(written([&](auto& writer) { writer.Double(value); })) {}

Json::Json(std::string_view value)
    : text_(written([&](auto& writer) { writer.String(value.data(), static_cast<json::SizeType>(value.size())); })) {}

Json Json::list(const std::vector<Json>& items) {
  Json list;
  list.text_ = "[";
  for (const Json& item : items) list.text_ += concat(&item == items.data() ? "" : ",", item.text_);
  list.text_ += ']';
  return list;
}

Json Json::object(const std::vector<std::pair<std::string_view, Json>>& members) {
  Json object;
  object.text_ = "{";
  for (const auto& member : members) {
    object.text_ += concat(&member == members.data() ? "" : ",", Json(member.first).text_, ':', member.second.text_);
  }
  object.text_ += '}';
  return object;
}

std::string fixed(double value, int places) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(places) << value;
  return text.str();
}

}  // namespace mettle::cli
