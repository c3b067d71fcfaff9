#include "grade/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "format/prose.hpp"
#include "format/utf8.hpp"
#include "grade/table.hpp"

namespace chessboard::grade {

// These names are a stored format.
NLOHMANN_JSON_SERIALIZE_ENUM(  // NOLINT(modernize-avoid-c-arrays)
    Importer,
    {{Importer::none, "none"}, {Importer::moodle, "moodle"}, {Importer::canvas, "canvas"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Person, name, id, feedback_name, is_feedback_a_notebook)

namespace {

constexpr int record_version = 1;

std::string cell_for(std::optional<int> score) { return score ? std::to_string(*score) : ""; }

/// A spreadsheet takes 007 for a number, may write 7 as 7.0, and may drop the apostrophe before a
/// sign.
std::string key_of(const std::string& name, const std::string& id) {
  const auto plain = [](const std::string& text) {
    std::string letters = letters_of(format::printable(text));
    return letters.erase(0, letters.find_first_not_of('0'));
  };
  return plain(name) + ' ' + plain(id.ends_with(".0") ? id.substr(0, id.size() - 2) : id);
}

}  // namespace

std::string to_json(const Record& record) {
  nlohmann::json json = {{"version", record_version},
                         {"importer", record.importer},
                         {"takes_feedback", record.takes_feedback},
                         {"worksheet", record.worksheet},
                         {"written", record.written},
                         {"marks", nlohmann::json::array()}};
  for (const auto& [person, grade] : record.marks) {
    json["marks"].push_back({{"person", person},
                             {"score", cell_for(grade.score)},
                             {"file", format::printable(grade.file)},
                             {"summary", format::printable(grade.summary)},
                             {"report", format::printable(grade.report)},
                             {"losses", grade.losses}});
  }
  return json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Record record_in(const std::string& json) try {
  const auto stored = nlohmann::json::parse(json);
  if (stored.at("version") != record_version)
    throw std::runtime_error("record.json is from a later chessboard");
  Record record{stored.at("importer"), stored.at("takes_feedback"), stored.at("worksheet")};
  stored.at("written").get_to(record.written);
  for (const auto& mark : stored.at("marks")) {
    record.marks.push_back({mark.at("person"),
                            {.score = format::number_in<int>(mark.at("score").get<std::string>()),
                             .file = mark.at("file"),
                             .summary = mark.at("summary"),
                             .report = mark.at("report"),
                             .losses = mark.at("losses")}});
  }
  return record;
} catch (const nlohmann::json::exception&) {
  throw std::runtime_error("record.json is damaged; grade the class again");
}

std::string grades_table(const Record& record, const std::vector<bool>& is_late) {
  // Without the byte order mark, Excel does not take the file for UTF-8.
  std::string table = "\uFEFFstudent,id,score,verdict,file,summary,measured,same_as,late,comment\n";
  for (std::size_t k = 0; k < record.marks.size(); ++k) {
    const auto& [person, grade] = record.marks[k];
    table += fmt::format(
        "{},{},{},{},{},{},{},{},{},\n", csv_text(person.name), person.id, cell_for(grade.score),
        grade.verdict, csv_text(grade.file), csv_text(grade.summary), cell_for(grade.measured),
        csv_text(fmt::to_string(fmt::join(grade.same_as, ", "))), is_late[k] ? "yes" : "");
  }
  return format::printable(table);
}

std::vector<Decision> decisions_in(const std::string& text, const Record& record) try {
  const Table table(text, {"student", "id", "score", "comment"});
  std::multimap<std::string, std::size_t> waiting;
  for (std::size_t k = 0; k < record.marks.size(); ++k) {
    waiting.emplace(key_of(record.marks[k].person.name, record.marks[k].person.id), k);
  }
  std::vector<Decision> decisions(record.marks.size());
  for (const Table::Row& row : table.rows()) {
    const auto cell = [&](std::string_view title) { return table.cell(row, title); };
    const auto fail = [&](const std::string& fault) {
      throw std::runtime_error(fmt::format("row {} ({}): {}", row.number, cell("student"), fault));
    };
    // In a plain folder, several students may have one name, and no ID.
    const auto likeness = [&](const auto& entry) {
      const auto& [person, grade] = record.marks[entry.second];
      return std::tuple(person.name == cell("student"), grade.file == cell("file"),
                        grade.summary == cell("summary"));
    };
    const auto [first, last] = waiting.equal_range(key_of(cell("student"), cell("id")));
    const auto own = std::ranges::max_element(first, last, {}, likeness);
    if (own == last) fail("no student has this name and ID, or they have a row above");
    const std::optional<double> score = number_in(cell("score"));
    if (!cell("score").empty() && !(score >= 0 && score <= 100)) {
      fail(fmt::format("a score is a number from 0 to 100, or empty, but this is \"{}\"",
                       cell("score")));
    }
    decisions[own->second] = {score, cell("comment")};
    waiting.erase(own);
  }
  if (waiting.empty()) return decisions;
  throw std::runtime_error(
      fmt::format("{} has no row; to give no score, keep the row and empty its score",
                  record.marks[waiting.begin()->second].person.name));
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("grades.csv: {}", error.what()));
}

}  // namespace chessboard::grade
