#include <array>
#include <charconv>
#include <limits>

#include "tools/modelconv/fbx/record.h"

namespace kiln::fbx {
namespace {

class LetterSet {
public:
    constexpr explicit LetterSet(std::string_view letters) {
        for (const char letter : letters) members_[uint8_t(letter)] = true;
    }
    bool has(char letter) const { return members_[uint8_t(letter)]; }

private:
    std::array<bool, 256> members_{};
};

constexpr LetterSet kStructure{{"\":;{}\n\r\0", 8}};
constexpr LetterSet kSeparators{" \t\r\n,"};
constexpr LetterSet kWordEnds{" \t\r\n,;\"{}:"};

/// Finds where records start and end. The bulk of a file is numbers, which it only skips.
class AsciiParser {
public:
    AsciiParser(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    Record run() {
        Record root;
        open_ = {&root};
        for (; at_ < text_.size(); ++at_) {
            if (kStructure.has(text_[at_])) handle(text_[at_]);
        }
        endPayload(text_.size());
        if (open_.size() > 1) {
            fail(fmt::format("the file is cut short inside the '{}' that starts on line {}",
                             open_.back()->name, open_.back()->position));
        }
        return root;
    }

private:
    [[noreturn]] void fail(std::string_view problem) const {
        throw InputError({file_, line_}, "{}; copy it again, or {}", problem, kExportAgain);
    }

    void handle(char letter) {
        switch (letter) {
            case '\n': ++line_; break;
            case '\r': line_ += size_t(!text_.substr(at_).starts_with("\r\n")); break;
            case ';': at_ = std::min(text_.find_first_of("\r\n", at_), text_.size()) - 1; break;
            case '"': skipQuoted(); break;
            case ':': startRecord(); break;
            case '{': openRecord(); break;
            case '}': closeRecord(); break;
            default: fail("there is a zero byte in the text");
        }
    }

    void skipQuoted() {
        const size_t end = text_.find('"', at_ + 1);
        if (end == std::string_view::npos) fail("the file is cut short inside a quoted text");
        line_ += size_t(std::ranges::count(text_.substr(at_, end - at_), '\n'));
        at_ = end;
    }

    void startRecord() {
        size_t end = at_;
        while (end > 0 && text_[end - 1] == ' ') --end;
        size_t start = end;
        while (start > 0 && !kWordEnds.has(text_[start - 1])) --start;
        if (start == end) fail("a colon has no name before it");
        endPayload(start);
        current_ = &open_.back()->children.emplace_back(Record{text_.substr(start, end - start), {}, line_});
        payloadStart_ = at_ + 1;
    }

    void openRecord() {
        if (current_ == nullptr) fail("a '{' has no name before it");
        if (open_.size() > kMaxRecordDepth) fail("records are nested over 64 deep");
        open_.push_back(current_);
        endPayload(at_);
    }

    void closeRecord() {
        if (open_.size() == 1) fail("a '}' closes nothing");
        endPayload(at_);
        open_.pop_back();
    }

    void endPayload(size_t end) {
        if (current_ != nullptr) current_->payload = text_.substr(payloadStart_, end - payloadStart_);
        current_ = nullptr;
    }

    std::string_view text_;
    const std::string& file_;
    size_t at_ = 0;
    size_t line_ = 1;
    std::vector<Record*> open_;
    Record* current_ = nullptr;
    size_t payloadStart_ = 0;
};

void skipSeparators(std::string_view& text) {
    while (!text.empty() && (kSeparators.has(text[0]) || text[0] == ';')) {
        text.remove_prefix(text[0] == ';' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
    }
}

Value parseWord(std::string_view word) {
    const bool isArrayLength = word[0] == '*';
    if (isArrayLength || word[0] == '+') word.remove_prefix(1);
    const char* end = word.data() + word.size();
    int64_t integer = 0;
    if (const auto parsed = std::from_chars(word.data(), end, integer);
        parsed.ptr == end && parsed.ec == std::errc()) {
        return {isArrayLength ? Value::Kind::Array : Value::Kind::Integer, integer, double(integer)};
    }
    if (isArrayLength || word.empty()) return {};
    double real = 0;
    const auto parsed = std::from_chars(word.data(), end, real);
    if (parsed.ptr == end && parsed.ec == std::errc()) return {Value::Kind::Real, 0, real};
    if (parsed.ptr == end) {
        const bool isTiny =
            word.find("e-") != std::string_view::npos || word.find("E-") != std::string_view::npos;
        return {Value::Kind::Real, 0, isTiny ? 0 : std::numeric_limits<double>::infinity()};
    }
    // Windows prints 1.#INF and -1.#IND.
    if (*parsed.ptr == '#') return {Value::Kind::Real, 0, std::numeric_limits<double>::quiet_NaN()};
    return parsed.ptr == word.data() ? Value{Value::Kind::Letter, word[0], 0, word} : Value{};
}

} // namespace

Record readAsciiRecords(std::string_view text, const std::string& file) {
    return AsciiParser(text, file).run();
}

std::optional<Value> takeAsciiValue(std::string_view& payload) {
    skipSeparators(payload);
    if (payload.empty()) return std::nullopt;
    if (payload[0] == '"') {
        const std::string_view text = payload.substr(1, payload.find('"', 1) - 1);
        payload.remove_prefix(std::min(text.size() + 2, payload.size()));
        return Value{Value::Kind::Text, 0, 0, text};
    }
    size_t size = 1;
    while (size < payload.size() && !kWordEnds.has(payload[size])) ++size;
    const std::string_view word = payload.substr(0, size);
    payload.remove_prefix(size);
    return parseWord(word);
}

} // namespace kiln::fbx
