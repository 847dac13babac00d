#pragma once

#include "tools/attribconv/class_set.h"

namespace kiln {

/// Descriptions as written, before their names are tied together.
struct ClassDrafts {
    struct Reference {
        std::string name;
        SourceLine line;
    };
    struct Draft {
        SourceType type;
        bool isGroup = false; ///< Shared fields, which are no type of their own.
        std::string baseName;
        std::vector<std::pair<size_t, Reference>> uses; ///< Each group, and how many fields come before it.
    };
    struct Constant {
        std::string_view text;
        SourceLine line;
    };

    std::vector<Draft> drafts;
    std::map<std::string, Constant, std::less<>> constants;
};

/// Gathers description files, after the built-in classes.
class ClassReader {
public:
    ClassReader(SourceFiles& files, Conversion& conversion);

    void read(const SourceFiles::File& file);
    /// For descriptions that are part of a program. Both arguments must outlive the result.
    void readRoot(const XmlElement& root, const Origin& origin);
    ClassSet finish();

private:
    void readConstant(XmlFields& fields, const Origin& origin);
    void readEnum(XmlFields& fields, SourceType type);
    void readFields(XmlFields& fields, ClassDrafts::Draft draft);
    SourceField readField(XmlFields& fields, const SourceType& owner);
    void readFieldType(XmlFields& fields, const SourceType& owner, SourceField& field);

    SourceFiles& files_;
    Conversion& conversion_;
    ClassDrafts drafts_;
    size_t errorCount_ = 0;
};

/// Checks the drafts, follows their names and lays out their records.
ClassSet linkClasses(ClassDrafts drafts, Diagnostics& diagnostics);

} // namespace kiln
