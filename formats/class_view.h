#pragma once

#include "formats/classes.h"

namespace kiln {

/// A class table and the records that it describes, read in place. A level has the same chunks.
struct ClassView {
    static Result<ClassView> open(const ChunkFile& file);

    std::string_view text(Range letters) const { return {strings.data() + letters.first, letters.count}; }
    std::string_view text(const Name& name) const { return text(name.text); }

    bool isA(uint32_t type, uint32_t wanted) const;
    /// Null if the type has none of this name.
    const Field* findField(uint32_t type, std::string_view name) const;
    /// Of one value or list item.
    uint32_t itemWords(const Field& field) const {
        return field.type == FieldType::Struct ? types[field.detail].words : wordCount(field.type);
    }
    /// What it takes in its record, where a list is a Range.
    uint32_t fieldWords(const Field& field) const { return field.isList() ? 2 : itemWords(field); }

    /// The value that starts at a word of VALS.
    template <class T>
    T load(uint32_t word) const {
        return loadUnaligned<T>(std::as_bytes(values.subspan(word, (sizeof(T) + 3) / 4)).data());
    }

    /// The items of a list or curve, given its field in a generated struct.
    template <class Item, template <class> class List>
    std::span<const Item> items(const List<Item>& list) const {
        return viewAs<Item>(std::as_bytes(values.subspan(list.first))).first(list.count);
    }

    /// Straight lines between the keys, and level beyond them. A curve with no keys is 0.
    float evaluateCurve(Range curve, float time) const;

    std::span<const char> strings;
    std::span<const Type> types;
    std::span<const Field> fields;
    std::span<const EnumValue> enumValues;
    std::span<const Name> oldNames;
    std::span<const Mailbox> mailboxes;
    std::span<const uint32_t> values;
    std::span<const AssetEntry> assets;
    Bytes assetBytes;

protected:
    void readClassChunks(ChunkReader& reader);
};

} // namespace kiln
