#include "tools/modelconv/fbx/file.h"

#include "tools/common/text.h"

namespace kiln::fbx {
namespace {

constexpr int kOldestVersion = 6000;
constexpr int kNewestVersion = 7999;
/// Real files inflate to a few times their size. One that asks for this much is a bomb.
constexpr size_t kInflationAllowance = 64 << 20;
constexpr size_t kInflationRatio = 100;

/// The version in a "; FBX 7.4.0 project file" line, or 0.
int versionInComment(std::string_view text) {
    const size_t at = text.substr(0, 200).find("; FBX ");
    if (at == std::string_view::npos) return 0;
    const std::optional<double> version = parseNumber(text.substr(at + 6, 3));
    return version ? toInt(std::round(*version * 1000)) : 0;
}

void replaceAll(std::string& text, std::string_view from, char to) {
    size_t kept = 0;
    for (size_t at = 0; at < text.size(); ++kept) {
        const bool matches = std::string_view(text).substr(at).starts_with(from);
        text[kept] = matches ? to : text[at];
        at += matches ? from.size() : 1;
    }
    text.resize(kept);
}

void appendBase64(ByteVector& bytes, std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        const size_t digit = kDigits.find(letter);
        if (digit == std::string_view::npos) continue;
        bits = bits << 6 | uint32_t(digit);
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes.push_back(std::byte(bits >> count & 255));
    }
}

} // namespace

bool looksLikeFbx(Bytes content) {
    if (asText(content).starts_with("Kaydara FBX Binary")) return true;
    const std::string start = decodeTextFile(content.first(std::min<size_t>(content.size(), 4096)));
    return versionInComment(start) > 0 || start.find("FBXHeaderExtension:") != std::string::npos;
}

File::File(Bytes content, std::string name)
    : name_(std::move(name)), inflatableBytes_(kInflationAllowance + content.size() * kInflationRatio) {
    std::string_view bytes = asText(content);
    if (!looksLikeFbx(content)) {
        throw InputError({name_}, "this is not an FBX file; give it the extension of its real format, or {}",
                         kExportAgain);
    }
    if (bytes.starts_with("Kaydara")) {
        if (bytes.size() < kBinaryHeaderSize || !bytes.starts_with(kBinaryMagic)) {
            throw InputError({name_}, "its header is cut short or damaged; copy it again, or {}",
                             kExportAgain);
        }
        encoding_ = binaryEncoding(bytes);
        version_ = toInt(binaryVersion(bytes));
        refuseUnsupportedVersion();
        root_ = readBinaryRecords(bytes, name_);
        return;
    }
    if (isWideText(content)) bytes = decodedText_ = decodeTextFile(content);
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    version_ = versionInComment(bytes);
    if (version_ > 0) refuseUnsupportedVersion();
    root_ = readAsciiRecords(bytes, name_);
    version_ = toInt(number(root_["FBXHeaderExtension"]["FBXVersion"], version_ > 0 ? version_ : 7400));
    refuseUnsupportedVersion();
}

void File::refuseUnsupportedVersion() const {
    if (version_ >= kOldestVersion && version_ <= kNewestVersion) return;
    throw InputError(
        {name_},
        "this FBX file's version is too {}, as Kiln reads 6.1 to 7.7; open it in Maya, 3ds Max or Autodesk's "
        "FBX Converter and re-export it, with the FBX version set to one from 2011 to 2020",
        version_ < kOldestVersion ? "old" : "new");
}

void File::fail(const Record& record, std::string_view problem) const {
    const std::string where = isAscii() ? "" : fmt::format(" at byte {}", record.position);
    throw InputError(place(record), "'{}'{} {}; {}", record.name, where, problem, kExportAgain);
}

std::optional<Value> File::take(const Record& record, std::string_view& payload) const {
    const std::optional<Value> value =
        isAscii() ? takeAsciiValue(payload) : takeBinaryValue(payload, encoding_);
    if (value && value->kind == Value::Kind::Broken) fail(record, "has a value that cannot be read");
    return value;
}

std::vector<Value> File::values(const Record& record) const {
    std::vector<Value> all;
    std::string_view payload = record.payload;
    while (const std::optional<Value> value = take(record, payload)) all.push_back(*value);
    return all;
}

std::string File::text(const Value& value) const {
    if (value.kind != Value::Kind::Text && value.kind != Value::Kind::Letter) return {};
    std::string text = toUtf8(value.bytes);
    if (isAscii() && text.find('&') != std::string::npos) {
        replaceAll(text, "&quot;", '"');
        replaceAll(text, "&cr;", '\r');
        replaceAll(text, "&lf;", '\n');
    }
    return text;
}

std::string File::text(const Record& record) const {
    std::string_view payload = record.payload;
    return text(take(record, payload).value_or(Value{}));
}

double File::number(const Record& record, double fallback) const {
    std::string_view payload = record.payload;
    const std::optional<Value> value = take(record, payload);
    return value && value->isNumber() ? value->real : fallback;
}

ByteVector File::blob(const Record& record) const {
    ByteVector bytes;
    for (const Value& value : values(record)) {
        if (value.kind != Value::Kind::Text) continue;
        if (isAscii()) appendBase64(bytes, value.bytes);
        if (!isAscii()) appendAligned(bytes, asBytes(value.bytes), 1);
    }
    return bytes;
}

} // namespace kiln::fbx
