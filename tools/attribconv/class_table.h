#pragma once

#include "tools/attribconv/record_writer.h"

namespace kiln {

/// The chunks that describe classes, and the tables that their records point into.
class ClassTable {
public:
    /// `source` is blamed for what has no line.
    ClassTable(const ClassSet& classes, AssetBaker& baker, Conversion& conversion, const Place& source);
    ClassTable(const ClassTable&) = delete;
    ClassTable& operator=(const ClassTable&) = delete;
    ~ClassTable() = default;

    /// The table must outlive the writer's finish().
    void writeTo(ChunkWriter& writer);

    StringTable names;
    AssetCollector assets;
    RecordWriter records;

private:
    void addType(const SourceType& source);
    Range addOldNames(const Described& item);
    Range addText(std::string_view text) { return text.empty() ? Range{} : names.add(text).text; }

    std::vector<Type> types_;
    std::vector<Field> fields_;
    std::vector<EnumValue> enumValues_;
    std::vector<Name> oldNames_;
};

struct ConvertedClasses {
    SourceFiles files;
    ClassSet classes;
    ByteVector baked;
};

/// Bakes description files into one class table. Assets in defaults are named, and not embedded.
ConvertedClasses convertClasses(std::span<const std::string> paths, AssetBaker& baker,
                                Conversion& conversion);

} // namespace kiln
