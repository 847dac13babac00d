#include <libdeflate.h>

#include "tools/modelconv/fbx/file.h"

namespace kiln::fbx {
namespace {

template <class Element>
struct ScalarOf {
    using Type = Element;
};
template <glm::length_t Length>
struct ScalarOf<glm::vec<Length, float>> {
    using Type = float;
};
template <class Element>
constexpr size_t kScalarsIn = 1;
template <glm::length_t Length>
constexpr size_t kScalarsIn<glm::vec<Length, float>> = Length;

template <class To, class From>
To convertNumber(From value) {
    if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
        return convertNumber<To>(std::abs(value) < 9e18 ? int64_t(value) : INT64_MAX);
    } else if constexpr (std::is_integral_v<To> && sizeof(From) > sizeof(To)) {
        // Some exporters print masks as unsigned. Anything wider must not become a valid index, nor -1.
        return value >= INT32_MIN && value <= UINT32_MAX ? To(value) : To(INT32_MAX);
    } else {
        return To(value);
    }
}

/// `to` may be `from`, if it takes no more room.
template <class To, class From>
void convertAll(const char* from, char* to, size_t count, Encoding encoding) {
    for (size_t index = 0; index < count; ++index) {
        const To value = convertNumber<To>(loadNumber<From>(from + index * sizeof(From), encoding));
        std::memcpy(to + index * sizeof(To), &value, sizeof value);
    }
}

template <class To>
void convertElements(char type, const char* from, char* to, size_t count, Encoding encoding) {
    switch (type) {
        case 'd': return convertAll<To, double>(from, to, count, encoding);
        case 'f': return convertAll<To, float>(from, to, count, encoding);
        case 'l': return convertAll<To, int64_t>(from, to, count, encoding);
        case 'i': return convertAll<To, int32_t>(from, to, count, encoding);
        default: return convertAll<To, uint8_t>(from, to, count, encoding);
    }
}

size_t storedSize(char type) {
    if (type == 'd' || type == 'l') return 8;
    return type == 'f' || type == 'i' ? 4 : 1;
}

/// Memory that is not cleared first and can shrink where it lies.
class Scratch {
public:
    explicit Scratch(size_t size) { resize(size); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::free(memory_); }

    char* data() { return static_cast<char*>(memory_); }
    void resize(size_t size) {
        void* moved = std::realloc(memory_, std::max<size_t>(size, 1));
        if (moved == nullptr) throw std::bad_alloc();
        memory_ = moved;
    }

private:
    void* memory_ = nullptr;
};

bool inflate(std::string_view deflated, char* into, size_t size) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater) throw std::bad_alloc();
    return libdeflate_zlib_decompress(inflater.get(), deflated.data(), deflated.size(), into, size,
                                      nullptr) == LIBDEFLATE_SUCCESS;
}

} // namespace

template <class Scalar, class Element>
std::vector<Element> File::binaryArray(const Record& record, const Value& value) const {
    const size_t size = size_t(value.integer) * storedSize(value.elementType);
    const size_t elementCount = size_t(value.integer) / kScalarsIn<Element>;
    const auto convert = [&](const char* from, void* to) {
        convertElements<Scalar>(value.elementType, from, static_cast<char*>(to),
                                elementCount * kScalarsIn<Element>, encoding_);
    };
    if (size == 0) return {};
    if (value.deflated ? size > inflatableBytes_ : size != value.bytes.size()) {
        fail(record,
             fmt::format("claims {} numbers, which a file of this size cannot really hold", value.integer));
    }
    Scratch scratch(value.deflated ? size : 0);
    if (value.deflated) {
        inflatableBytes_ -= size;
        if (!inflate(value.bytes, scratch.data(), size)) fail(record, "has compressed data that is damaged");
    }
    if (value.deflated && storedSize(value.elementType) >= sizeof(Scalar)) {
        // Narrowing in place first means that doubles and floats never both take up memory.
        convert(scratch.data(), scratch.data());
        scratch.resize(elementCount * sizeof(Element));
        const auto* elements = reinterpret_cast<const Element*>(scratch.data());
        return {elements, elements + elementCount};
    }
    std::vector<Element> elements(elementCount);
    convert(value.deflated ? scratch.data() : value.bytes.data(), elements.data());
    return elements;
}

template <class Element>
std::vector<Element> File::array(const Record& record) const {
    using Scalar = typename ScalarOf<Element>::Type;
    constexpr size_t kWidth = kScalarsIn<Element>;
    std::string_view payload = record.payload;
    std::optional<Value> value = take(record, payload);
    std::vector<Element> elements;
    std::optional<int64_t> promised;
    if (value && value->kind == Value::Kind::Array) {
        if (!isAscii()) return binaryArray<Scalar, Element>(record, *value);
        promised = value->integer;
        payload = record["a"].payload;
        elements.reserve(std::min(size_t(value->integer), payload.size() / 2) / kWidth + 1);
        value = take(record, payload);
    }
    std::array<Scalar, kWidth> pending{};
    int64_t count = 0;
    for (; value; value = take(record, payload)) {
        if (!value->isNumber()) fail(record, "has something other than a number in it");
        pending[size_t(count++) % kWidth] = value->kind == Value::Kind::Integer
                                                ? convertNumber<Scalar>(value->integer)
                                                : convertNumber<Scalar>(value->real);
        if (size_t(count) % kWidth == 0) elements.push_back(std::bit_cast<Element>(pending));
    }
    if (promised && *promised > count)
        fail(record, fmt::format("claims {} numbers and has {}", *promised, count));
    return elements;
}

template std::vector<int32_t> File::array(const Record&) const;
template std::vector<uint32_t> File::array(const Record&) const;
template std::vector<int64_t> File::array(const Record&) const;
template std::vector<float> File::array(const Record&) const;
template std::vector<double> File::array(const Record&) const;
template std::vector<glm::vec2> File::array(const Record&) const;
template std::vector<glm::vec3> File::array(const Record&) const;
template std::vector<glm::vec4> File::array(const Record&) const;

} // namespace kiln::fbx
