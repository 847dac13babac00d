#pragma once

#include "tools/editor/model/open_file.h"

// Changes to a description that keep the values in levels.
namespace kiln {

/// Records the old name in `was`, unless that name has never been saved.
void renameDescribed(OpenFile& file, XmlNode& node, const std::string& name);

/// `type` is as the `type` attribute has it. What the new type cannot take, such as its default, is removed.
void retypeField(Document& document, XmlNode& field, const std::string& type, bool isList);

/// A field that has been saved leaves a <removed> mark, so that its values give warnings and not errors.
void removeDescribed(OpenFile& file, XmlNode& node);

struct StoredUse {
    Place place;
    std::string entity;
    std::string value; ///< Empty if it is the class that is used.
};

/// Where the project's levels and prefabs store a value of this field or enum value, or have this class.
std::vector<StoredUse> findStoredUses(OpenFile& file, const XmlNode& node);

} // namespace kiln
