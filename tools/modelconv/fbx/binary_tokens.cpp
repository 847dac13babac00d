#include "tools/modelconv/fbx/record.h"

namespace kiln::fbx {
namespace {

constexpr uint32_t kFirstVersionWithWideOffsets = 7500;

class BinaryParser {
public:
    BinaryParser(std::string_view bytes, const std::string& file)
        : bytes_(bytes),
          file_(file),
          encoding_(binaryEncoding(bytes)),
          fieldSize_(binaryVersion(bytes) >= kFirstVersionWithWideOffsets ? 8 : 4) {}

    Record run() {
        Record root;
        // A whole file closes its top level with an empty record.
        if (!readChildren(root, kBinaryHeaderSize, bytes_.size(), 0))
            fail(bytes_.size(), "the file is cut short");
        return root;
    }

private:
    [[noreturn]] void fail(size_t at, std::string_view problem) const {
        throw InputError({file_}, "at byte {}, {}; copy it again, or {}", at, problem, kExportAgain);
    }

    uint64_t field(size_t record, size_t index) const {
        const char* at = bytes_.data() + record + index * fieldSize_;
        return fieldSize_ == 8 ? loadNumber<uint64_t>(at, encoding_) : loadNumber<uint32_t>(at, encoding_);
    }

    /// Returns whether it met the empty record that closes a list.
    bool readChildren(Record& parent, size_t at, size_t limit, size_t depth) {
        if (depth > kMaxRecordDepth) fail(at, "records are nested over 64 deep");
        const size_t headerSize = 3 * fieldSize_ + 1;
        while (fits(at, headerSize, limit)) {
            const uint64_t end = field(at, 0);
            const uint64_t payloadSize = field(at, 2);
            const size_t nameSize = uint8_t(bytes_[at + headerSize - 1]);
            if (end == 0 && nameSize == 0) return true;
            if (end > bytes_.size())
                fail(at, "a record runs past the end, so the file is cut short or damaged");
            const size_t payload = at + headerSize + nameSize;
            if (end > limit || !fits(payload, payloadSize, end)) fail(at, "a record's sizes are damaged");
            Record& record = parent.children.emplace_back(
                Record{bytes_.substr(at + headerSize, nameSize), bytes_.substr(payload, payloadSize), at});
            readChildren(record, payload + payloadSize, end, depth + 1);
            at = end;
        }
        return false;
    }

    std::string_view bytes_;
    const std::string& file_;
    Encoding encoding_;
    size_t fieldSize_;
};

template <class Number>
Value takeNumber(std::string_view& payload, Encoding encoding) {
    if (payload.size() < sizeof(Number)) return {};
    const auto number = loadNumber<Number>(payload.data(), encoding);
    payload.remove_prefix(sizeof(Number));
    if constexpr (std::is_integral_v<Number>) {
        return {Value::Kind::Integer, number, double(number)};
    } else {
        return {Value::Kind::Real, 0, double(number)};
    }
}

Value takeSized(std::string_view& payload, Encoding encoding, Value value) {
    const Value size = takeNumber<uint32_t>(payload, encoding);
    if (!size.isNumber() || size_t(size.integer) > payload.size()) return {};
    value.bytes = payload.substr(0, size_t(size.integer));
    payload.remove_prefix(value.bytes.size());
    return value;
}

Value takeArray(std::string_view& payload, Encoding encoding, char type) {
    const Value length = takeNumber<uint32_t>(payload, encoding);
    const Value packing = takeNumber<uint32_t>(payload, encoding);
    if (!packing.isNumber() || packing.integer > 1) return {};
    return takeSized(payload, encoding,
                     {Value::Kind::Array, length.integer, 0, {}, type, packing.integer == 1});
}

Value takeLetter(std::string_view& payload, Encoding encoding) {
    Value value = takeNumber<uint8_t>(payload, encoding);
    // The same type holds booleans, as 0 or 1.
    if (value.integer > 1) value.kind = Value::Kind::Letter;
    return value;
}

} // namespace

Encoding binaryEncoding(std::string_view bytes) {
    return bytes[kBinaryMagic.size()] == 0 ? Encoding::LittleEndian : Encoding::BigEndian;
}

uint32_t binaryVersion(std::string_view bytes) {
    return loadNumber<uint32_t>(bytes.data() + kBinaryMagic.size() + 1, binaryEncoding(bytes));
}

Record readBinaryRecords(std::string_view bytes, const std::string& file) {
    return BinaryParser(bytes, file).run();
}

std::optional<Value> takeBinaryValue(std::string_view& payload, Encoding encoding) {
    if (payload.empty()) return std::nullopt;
    const char type = payload[0];
    payload.remove_prefix(1);
    switch (type) {
        case 'B':
        case 'C': return takeLetter(payload, encoding);
        case 'Z': return takeNumber<int8_t>(payload, encoding);
        case 'Y': return takeNumber<int16_t>(payload, encoding);
        case 'I': return takeNumber<int32_t>(payload, encoding);
        case 'L': return takeNumber<int64_t>(payload, encoding);
        case 'F': return takeNumber<float>(payload, encoding);
        case 'D': return takeNumber<double>(payload, encoding);
        case 'R':
        case 'S': return takeSized(payload, encoding, {Value::Kind::Text});
        case 'b':
        case 'c':
        case 'i':
        case 'l':
        case 'f':
        case 'd': return takeArray(payload, encoding, type);
        default: return Value{};
    }
}

} // namespace kiln::fbx
