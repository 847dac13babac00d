#pragma once

#include <map>
#include <memory_resource>
#include <string>

#include "runtime/core/plain_data.h"
#include "runtime/text/utf8.h"

namespace kiln {

constexpr size_t kLongestValueName = 120;
using ValueName = ShortText<kLongestValueName>;

/// What a screen can show. A list is the number of its rows, which are values of their own: `scores.2.name`.
struct UiValue {
    enum class Kind : uint8_t { Absent, Flag, Number, Text, Prompt };

    static UiValue ofFlag(bool flag) { return {Kind::Flag, double(flag)}; }
    static UiValue ofNumber(double number) { return {Kind::Number, number}; }
    static UiValue ofText(std::string_view text) { return {Kind::Text, 0, text}; }

    bool exists() const { return kind != Kind::Absent; }
    bool holds() const { return number != 0 || !text.empty(); }

    Kind kind = Kind::Absent;
    double number = 0;
    std::string_view text;
};

/// `name.row`.
ValueName nameOfRow(std::string_view name, uint32_t row);
/// `name.member`.
ValueName nameOfMember(std::string_view name, std::string_view member);

/// Named values, for one seat or, with seat 0, for all.
class UiValues {
public:
    explicit UiValues(std::pmr::memory_resource& memory) : stored_(&memory) {}

    /// Its text lasts until the value is changed.
    UiValue find(std::string_view name, int32_t seat = 0) const;
    void set(std::string_view name, UiValue value, int32_t seat = 0);
    /// With its rows and members.
    void erase(std::string_view name, int32_t seat = 0);

    void save(PlainWriter& out) const;
    void load(PlainReader& in);

private:
    struct Stored {
        UiValue::Kind kind;
        double number;
        std::pmr::string text;
    };

    std::pmr::map<std::pmr::string, Stored, std::less<>> stored_;
};

} // namespace kiln
