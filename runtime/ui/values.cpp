#include "runtime/ui/values.h"

#include <fmt/format.h>

#include "formats/actions.h"

namespace kiln {
namespace {

using ValueKey = ShortText<kLongestValueName + 2>;

ValueKey keyOfValue(std::string_view name, int32_t seat) {
    const char owner = char(seat);
    return ValueKey({&owner, 1}) += name.substr(0, kLongestValueName);
}

} // namespace

ValueName nameOfRow(std::string_view name, uint32_t row) {
    const fmt::format_int digits(row);
    return nameOfMember(name, {digits.data(), digits.size()});
}

ValueName nameOfMember(std::string_view name, std::string_view member) {
    return (ValueName(name) += ".") += member;
}

UiValue UiValues::find(std::string_view name, int32_t seat) const {
    const auto found = stored_.find(keyOfValue(name, seat).view());
    return found != stored_.end() ? UiValue{found->second.kind, found->second.number, found->second.text}
                                  : UiValue();
}

void UiValues::set(std::string_view name, UiValue value, int32_t seat) {
    const ValueKey key = keyOfValue(name, seat);
    auto found = stored_.find(key.view());
    if (found == stored_.end())
        found = stored_.emplace(key.view(), Stored{{}, 0, std::pmr::string(stored_.get_allocator())}).first;
    found->second.kind = value.kind;
    found->second.number = std::isfinite(value.number) ? value.number : 0;
    found->second.text = value.text;
}

void UiValues::erase(std::string_view name, int32_t seat) {
    ValueKey key = keyOfValue(name, seat);
    if (const auto found = stored_.find(key.view()); found != stored_.end()) stored_.erase(found);
    key += ".";
    for (auto at = stored_.lower_bound(key.view()); at != stored_.end() && at->first.starts_with(key.view());)
        at = stored_.erase(at);
}

void UiValues::save(PlainWriter& out) const {
    for (const auto& [key, value] : stored_) {
        out.write(uint8_t(key[0]), value.kind, value.number);
        out.text(std::string_view(key).substr(1));
        out.text(value.text);
    }
}

void UiValues::load(PlainReader& in) {
    while (in.hasMore()) {
        const auto seat = in.read<uint8_t>();
        UiValue value{in.read<UiValue::Kind>(), in.read<double>()};
        const std::string_view name = in.text();
        value.text = in.text();
        if (in.require(seat <= kMaxSeats && value.kind <= UiValue::Kind::Text)) set(name, value, seat);
    }
}

} // namespace kiln
