#pragma once

#include "tools/editor/model/form_values.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// Makes forms for the elements of a level, with what their classes and prefabs give them.
class LevelForms {
public:
    /// Its prefabs must be linked, and it must outlive this and the forms.
    explicit LevelForms(const LevelSource& level);

    /// The description of a position, rotation and so on.
    static const ClassSet& placeClasses();
    /// Null if it has none, or that is unknown.
    const SourcePrefab* prefabOf(const XmlNode& node) const;
    /// kNone if its class or prefab is unknown.
    uint32_t typeOf(const XmlNode& node) const { return typeOf(node, partOf(node)); }

    /// Its class must be known.
    FormObject valuesOf(XmlNode& node) { return valuesOf(node, partOf(node), &node); }
    FormObject placeOf(XmlNode& node) { return placeOf(node, partOf(node), &node); }
    /// For a part of `owner`'s prefab, or with no `part` for the whole. `store` has its own values, and may
    /// be null.
    FormObject valuesOf(const XmlNode& owner, const std::string& part, XmlNode* store);
    FormObject placeOf(const XmlNode& owner, const std::string& part, XmlNode* store);

private:
    static std::string partOf(const XmlNode& node);
    uint32_t typeOf(const XmlNode& owner, const std::string& part) const;

    const ClassSet& classes_;
    std::map<std::string_view, const SourcePrefab*> prefabs_;
    std::map<std::tuple<uint32_t, const SourcePrefab*, std::string>, std::shared_ptr<const FlatValues>>
        inherited_;
};

} // namespace kiln
