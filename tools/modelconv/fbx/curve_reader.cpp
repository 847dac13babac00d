#include "tools/modelconv/fbx/curve_reader.h"

namespace kiln::fbx {
namespace {

enum KeyFlag : uint32_t {
    kKeyConstant = 0x2,
    kKeyCubic = 0x8,
    kKeyConstantNext = 0x100,
    kKeyTcb = 0x200,
    kKeyUserTangent = 0x400,
    kKeyClamp = 0x1000,
    kKeyTimeIndependent = 0x2000,
    kKeyClampProgressive = 0x4000,
    kKeyWeightedOut = 0x1000000,
    kKeyWeightedNextIn = 0x2000000,
};

/// Four floats for each run of keys: the slope out, the next key's slope in, two packed weights, velocities.
std::vector<glm::vec4> readKeyData(const File& file, const Record& record) {
    if (!file.isAscii() || record["a"].payload.find('.') != std::string_view::npos || file.version() < 7200) {
        return file.array<glm::vec4>(record);
    }
    // From 7.2, text holds the floats' bits as integers.
    const std::vector<uint32_t> bits = file.array<uint32_t>(record);
    std::vector<glm::vec4> data(bits.size() / 4);
    for (size_t index = 0; index < data.size() * 4; ++index)
        data[index / 4][int(index % 4)] = std::bit_cast<float>(bits[index]);
    return data;
}

void applyKeyFlags(Key& key, Tangent& nextIn, uint32_t flags, glm::vec4 data) {
    if (flags & kKeyConstant)
        key.interpolation = flags & kKeyConstantNext ? Interpolation::HoldNext : Interpolation::Hold;
    if (!(flags & kKeyCubic) || (flags & kKeyConstant)) return;
    key.interpolation = Interpolation::Cubic;
    if (flags & kKeyTcb) {
        key.rule = {.kind = TangentRule::Kind::TensionContinuityBias, .tcb = glm::vec3(data)};
        return;
    }
    if (!(flags & kKeyUserTangent)) {
        key.rule = {TangentRule::Kind::Automatic, (flags & kKeyClamp) != 0,
                    (flags & kKeyClampProgressive) != 0, (flags & kKeyTimeIndependent) != 0};
    }
    key.out.slope = data.x;
    nextIn.slope = data.y;
    const auto weights = std::bit_cast<uint32_t>(data.z);
    if (flags & kKeyWeightedOut) key.out.weight = (weights & 0xffff) / 9999.0;
    if (flags & kKeyWeightedNextIn) nextIn.weight = (weights >> 16) / 9999.0;
}

std::vector<Key> readModernKeys(const Document& document, const Record& record) {
    const File& file = document.file();
    const auto times = file.array<int64_t>(record["KeyTime"]);
    const auto values = file.array<float>(record["KeyValueFloat"]);
    const auto flags = file.array<uint32_t>(record["KeyAttrFlags"]);
    const auto runs = file.array<uint32_t>(record["KeyAttrRefCount"]);
    const auto data = readKeyData(file, record["KeyAttrDataFloat"]);
    if (values.size() != times.size() || runs.size() != flags.size() || data.size() < flags.size()) {
        file.fail(record, "has key times, values and tangents that do not match in number");
    }
    const double ticksPerSecond = document.ticksPerSecond();
    std::vector<Key> keys;
    Tangent nextIn;
    size_t run = 0;
    size_t usedInRun = 0;
    for (size_t index = 0; index < times.size(); ++index, ++usedInRun) {
        for (; run + 1 < runs.size() && usedInRun >= runs[run]; usedInRun = 0) ++run;
        keys.push_back({.time = double(times[index]) / ticksPerSecond,
                        .value = values[index],
                        .in = std::exchange(nextIn, {})});
        if (!flags.empty()) applyKeyFlags(keys.back(), nextIn, flags[run], data[run]);
    }
    return keys;
}

/// Version 6 writes each key as a time, a value and letters that say which further numbers follow.
class LegacyKeyReader {
public:
    LegacyKeyReader(const Document& document, const Record& record)
        : document_(document), record_(record), values_(document.file().values(record)) {}

    std::vector<Key> run() {
        const double ticksPerSecond = document_.ticksPerSecond();
        std::vector<Key> keys;
        while (at_ < values_.size()) {
            Key key{.time = number() / ticksPerSecond, .value = number(), .in = std::exchange(nextIn_, {})};
            const char interpolation = letter();
            if (interpolation == 'C')
                key.interpolation = letter() == 'n' ? Interpolation::HoldNext : Interpolation::Hold;
            if (interpolation == 'U') readCubic(key);
            keys.push_back(key);
        }
        return keys;
    }

private:
    double number() {
        if (at_ == values_.size() || !values_[at_].isNumber()) {
            document_.file().fail(record_, "has keys that are cut short or of an unknown kind");
        }
        return values_[at_++].real;
    }

    /// 0 if a number comes next: the oldest keys leave some letters out.
    char letter() {
        if (at_ == values_.size() || values_[at_].isNumber()) return 0;
        const Value& value = values_[at_++];
        return value.bytes.empty() ? char(value.integer) : value.bytes[0];
    }

    void readCubic(Key& key) {
        key.interpolation = Interpolation::Cubic;
        const char tangent = letter();
        if (tangent == 't') {
            key.rule.kind = TangentRule::Kind::TensionContinuityBias;
            for (int index = 0; index < 3; ++index) key.rule.tcb[index] = number();
            return;
        }
        // Version 6 has no flags for automatic tangents. These are what the same keys get in version 7.
        if (tangent != 's' && tangent != 'b')
            key.rule = {
                .kind = TangentRule::Kind::Automatic, .neverOvershoots = true, .ignoresSpacing = true};
        if (tangent == 's' || tangent == 'b' || tangent == 'p' || tangent == 'q') {
            key.out.slope = number();
            nextIn_.slope = number();
        }
        const char weights = letter();
        if (weights == 'a' || weights == 'r') key.out.weight = number();
        if (weights == 'a' || weights == 'l') nextIn_.weight = number();
    }

    const Document& document_;
    const Record& record_;
    std::vector<Value> values_;
    size_t at_ = 0;
    Tangent nextIn_;
};

Extrapolation readExtrapolation(const File& file, const Record& record) {
    const std::vector<Value> type = file.values(record["Type"]);
    // In the order of Extrapolation::Kind.
    const size_t kind = type.empty() ? 0 : std::string_view("CKRMA").find(char(type[0].integer));
    if (kind == std::string_view::npos) return {};
    return {Extrapolation::Kind(kind), toInt(file.number(record["Repetition"], -1))};
}

} // namespace

std::shared_ptr<const Curve> readCurve(const Document& document, const Record& record) {
    const File& file = document.file();
    std::vector<Key> keys =
        record["Key"] ? LegacyKeyReader(document, record["Key"]).run() : readModernKeys(document, record);
    if (keys.empty()) return nullptr;
    if (!std::ranges::all_of(keys, [](const Key& key) { return std::abs(key.time) < 1e12; })) {
        file.fail(record, "has a key whose time is not a usable number");
    }
    std::ranges::stable_sort(keys, {}, &Key::time);
    return std::make_shared<const Curve>(std::move(keys),
                                         readExtrapolation(file, record["Pre-Extrapolation"]),
                                         readExtrapolation(file, record["Post-Extrapolation"]));
}

} // namespace kiln::fbx
