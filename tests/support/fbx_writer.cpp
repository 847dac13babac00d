#include "tests/support/fbx_writer.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <bit>

namespace kiln::test {
namespace {

template <class T>
constexpr bool kIsArray = requires { typename T::value_type; } && !std::is_same_v<T, std::string>;

class AsciiWriter {
public:
    explicit AsciiWriter(int version) : version_(version) {}

    std::string write(const FbxRecord& record) {
        std::vector<std::string> values;
        values.reserve(record.values.size());
        for (const FbxValue& value : record.values) {
            values.push_back(std::visit([&](const auto& held) { return format(held, record.name); }, value));
        }
        std::string text = fmt::format("{}: {}{}\n", record.name, fmt::join(values, ", "),
                                       record.children.empty() ? "" : " {");
        for (const FbxRecord& child : record.children) text += write(child);
        return record.children.empty() ? text : text + "}\n";
    }

private:
    template <class T>
    std::string format(const T& value, const std::string& recordName) {
        if constexpr (std::is_same_v<T, Floats>) {
            if (recordName == "KeyAttrDataFloat") {
                Ints bits;
                for (const float number : value) bits.push_back(std::bit_cast<int32_t>(number));
                return format(bits, recordName);
            }
        }
        if constexpr (kIsArray<T>) {
            if (version_ < 7000) return fmt::to_string(fmt::join(value, ","));
            return fmt::format("*{} {{\na: {}\n}}", value.size(), fmt::join(value, ","));
        } else if constexpr (std::is_same_v<T, ObjectName>) {
            return fmt::format("\"{}::{}\"", value.objectClass, value.name);
        } else {
            return fmt::format(fmt::runtime(std::is_same_v<T, std::string> ? "\"{}\"" : "{}"), value);
        }
    }

    int version_;
};

class BinaryWriter {
public:
    BinaryWriter(int version, FbxEncoding encoding) : version_(version), encoding_(encoding) {}

    std::string run(const FbxRecord& root) {
        out_ = std::string("Kaydara FBX Binary  \0\x1a", 22) + char(encoding_ == FbxEncoding::BigEndian) +
               raw(uint32_t(version_));
        writeChildren(root);
        return std::move(out_);
    }

private:
    template <class T>
    std::string raw(T value) const {
        std::string bytes(reinterpret_cast<const char*>(&value), sizeof value);
        if (encoding_ == FbxEncoding::BigEndian) std::ranges::reverse(bytes);
        return bytes;
    }

    std::string field(size_t value) const {
        return version_ >= 7500 ? raw(uint64_t(value)) : raw(uint32_t(value));
    }

    void writeChildren(const FbxRecord& parent) {
        for (const FbxRecord& record : parent.children) {
            std::string payload;
            for (const FbxValue& value : record.values)
                payload += std::visit([&](const auto& held) { return encode(held); }, value);
            const size_t start = out_.size();
            out_ += field(0) + field(record.values.size()) + field(payload.size()) +
                    char(record.name.size()) + record.name + payload;
            if (!record.children.empty()) writeChildren(record);
            out_.replace(start, field(0).size(), field(out_.size()));
        }
        out_.append(field(0).size() * 3 + 1, '\0');
    }

    std::string encode(int32_t value) const { return 'I' + raw(value); }
    std::string encode(int64_t value) const { return 'L' + raw(value); }
    std::string encode(float value) const { return 'F' + raw(value); }
    std::string encode(double value) const { return 'D' + raw(value); }
    std::string encode(char value) const { return 'C' + raw(value); }
    std::string encode(const std::string& text) const { return 'S' + raw(uint32_t(text.size())) + text; }
    std::string encode(const ObjectName& name) const {
        return encode(name.name + std::string("\0\1", 2) + name.objectClass);
    }

    template <class T>
    std::string encode(const std::vector<T>& array) const {
        std::string bytes;
        for (const T value : array) bytes += version_ < 7000 ? encode(value) : raw(value);
        if (version_ < 7000) return bytes;
        const bool deflated = encoding_ == FbxEncoding::Deflated;
        if (deflated) {
            uLongf size = compressBound(bytes.size());
            std::string packed(size, 0);
            compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                      reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), 1);
            bytes = packed.substr(0, size);
        }
        return char(std::tolower(encode(T{})[0])) + raw(uint32_t(array.size())) + raw(uint32_t(deflated)) +
               raw(uint32_t(bytes.size())) + bytes;
    }

    int version_;
    FbxEncoding encoding_;
    std::string out_;
};

} // namespace

FbxRecord& FbxRecord::operator[](const std::string& childName) {
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found != children.end() ? *found : add(childName);
}

FbxRecord& FbxRecord::add(const std::string& childName, std::vector<FbxValue> childValues) {
    return children.emplace_back(FbxRecord{childName, std::move(childValues)});
}

std::string writeFbx(const FbxRecord& root, int version, FbxEncoding encoding) {
    if (encoding != FbxEncoding::Ascii) return BinaryWriter(version, encoding).run(root);
    std::string text = fmt::format("; FBX {}.{}.0 project file\n", version / 1000, version / 100 % 10);
    for (const FbxRecord& record : root.children) text += AsciiWriter(version).write(record);
    return text;
}

} // namespace kiln::test
