#include "runtime/input/settings.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"

namespace kiln {
namespace {

constexpr std::string_view kBlanks = " \t\r";
constexpr std::string_view kNoControls = "none";

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// Takes what comes before the first of `ends` off the front, and that too.
std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

bool needsEscape(char letter) {
    return uint8_t(letter) <= ' ' || letter == '%' || letter == '#' || letter == '=';
}

std::string escaped(std::string_view name) {
    std::string text;
    for (const char letter : name)
        text += needsEscape(letter) ? fmt::format("%{:02X}", uint8_t(letter)) : std::string(1, letter);
    return text;
}

std::optional<std::string> unescaped(std::string_view text) {
    std::string name;
    for (size_t at = 0; at < text.size(); ++at) {
        auto letter = uint8_t(text[at]);
        if (letter == '%' && at + 2 < text.size()) {
            const char* digits = &text[at + 1];
            if (std::from_chars(digits, digits + 2, letter, 16).ptr != digits + 2) return std::nullopt;
            at += 2;
        } else if (needsEscape(text[at])) {
            return std::nullopt;
        }
        name += char(letter);
    }
    return name;
}

Result<std::vector<Control>> readControls(std::string_view text) {
    std::vector<Control> controls;
    while (!text.empty()) {
        const std::string_view word = takeUntil(text, kBlanks);
        if (word.empty() || word == kNoControls) continue;
        controls.push_back(findControl(word));
        if (controls.back() == kNoControl)
            return Error{"it names an unknown control; write names such as Space, Mouse-Left or Pad-A"};
    }
    return controls;
}

} // namespace

Status Settings::load() {
    damaged_ = false;
    std::error_code failure;
    if (!std::filesystem::exists(file_, failure) && !failure) return {};
    const Result<MappedFile> file = MappedFile::open(file_, MappedFile::Mode::Copy);
    damaged_ = !file;
    if (!file) return Error{fmt::format("{}: {}", file_.native(), file.error().message)};

    std::string_view rest(reinterpret_cast<const char*>(file->bytes().data()), file->bytes().size());
    if (rest.starts_with("\xef\xbb\xbf")) rest.remove_prefix(3);
    const std::string_view lineEnd = rest.find('\n') != std::string_view::npos ? "\n" : "\r";
    Status status;
    for (size_t number = 1; !rest.empty(); ++number) {
        std::string_view line = takeUntil(rest, lineEnd);
        const Status read = readLine(withoutBlanks(takeUntil(line, "#")));
        if (read || damaged_) continue;
        damaged_ = true;
        status =
            Error{fmt::format("{}:{}: {}, or delete the line", file_.native(), number, read.error().message)};
    }
    return status;
}

Status Settings::readLine(std::string_view line) {
    if (line.empty()) return {};
    const std::optional<std::string> name = unescaped(withoutBlanks(takeUntil(line, "=")));
    const std::string_view value = withoutBlanks(line);
    if (!name || name->empty() || value.empty())
        return Error{"this is not a setting; write name = value, in UTF-8"};
    if (name->starts_with(kBindingPrefix)) {
        Result<std::vector<Control>> controls = readControls(value);
        if (!controls) return controls.error();
        bindings_[*name] = std::move(*controls);
        return {};
    }
    double number = 0;
    const auto [end, failure] = std::from_chars(value.begin(), value.end(), number);
    if (failure != std::errc() || end != value.end() || !std::isfinite(number))
        return Error{"its value is not a number; write one such as 0.5"};
    numbers_[*name] = number;
    return {};
}

Status Settings::keepDamagedFile() const {
    std::error_code failure;
    std::filesystem::path copy = file_.native() + ".damaged";
    for (int number = 2; std::filesystem::exists(copy, failure); ++number)
        copy = fmt::format("{}.damaged{}", file_.native(), number);
    std::filesystem::copy_file(file_, copy, failure);
    if (!failure || failure == std::errc::no_such_file_or_directory) return {};
    return Error{fmt::format("it is damaged, and cannot be copied: {}; move it away", failure.message())};
}

Status Settings::save() {
    std::string text;
    for (const auto& [name, value] : numbers_) text += fmt::format("{} = {}\n", escaped(name), value);
    for (const auto& [name, controls] : bindings_) {
        text += escaped(name) + " =";
        for (const Control control : controls) text += fmt::format(" {}", controlName(control));
        text += controls.empty() ? fmt::format(" {}\n", kNoControls) : "\n";
    }
    Status status = damaged_ ? keepDamagedFile() : Status();
    if (status) {
        damaged_ = false;
        std::error_code reportedByWriting;
        std::filesystem::create_directories(file_.parent_path(), reportedByWriting);
        status = writeFileAtomically(file_, std::as_bytes(std::span(text)));
    }
    return status ? status : Error{fmt::format("{}: {}", file_.native(), status.error().message)};
}

double Settings::number(std::string_view name, double fallback) const {
    const auto found = numbers_.find(name);
    return found != numbers_.end() ? found->second : fallback;
}

void Settings::setNumber(std::string_view name, double value) {
    if (!std::isfinite(value) || name.empty() || name.starts_with(kBindingPrefix)) return;
    auto found = numbers_.find(name);
    if (found == numbers_.end()) found = numbers_.emplace(name, 0).first;
    found->second = value;
}

} // namespace kiln
