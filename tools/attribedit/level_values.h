#pragma once

#include "tools/common/asset_collector.h"
#include "tools/editor/level_forms.h"
#include "tools/editor/model/open_file.h"
#include "tools/levelconv/source/level_source.h"

namespace kiln {

/// The things in a level or file of prefabs that have values, with their classes.
class LevelValues {
public:
    explicit LevelValues(OpenFile& file);

    /// Reads the classes and prefabs again, and returns the problems. Earlier FormObjects and types are then
    /// void.
    std::vector<Diagnostic> check();
    /// Lists the nodes again if the document has changed. Returns whether they differ.
    bool refresh();

    /// Settings, prefabs, entities, scenes and overrides, as the file has them.
    const std::vector<XmlNode::Ptr>& nodes() const { return nodes_; }
    const ClassSet& classes() const { return level_->classes; }
    Document& document() const { return *file_.document(); }

    static std::string idOf(const XmlNode& node);
    /// kNone if its class or prefab is unknown.
    uint32_t typeOf(const XmlNode& node) const { return forms_->typeOf(node); }
    /// Its class must be known.
    FormObject valuesOf(XmlNode& node) { return forms_->valuesOf(node); }
    /// Its position, rotation and so on.
    FormObject placeOf(XmlNode& node) { return forms_->placeOf(node); }
    /// What an entity, path or mailbox field could name.
    std::vector<std::string> choicesFor(const SourceField& field) const;

private:
    void collect(const XmlNode& parent, std::vector<XmlNode::Ptr>& nodes) const;

    OpenFile& file_;
    Conversion conversion_;
    EmbeddingBaker baker_; ///< It lasts, so that scenes are converted once.
    std::unique_ptr<LevelSource> level_ = std::make_unique<LevelSource>();
    std::optional<LevelForms> forms_{*level_};
    std::set<std::string> mailboxes_;
    std::vector<XmlNode::Ptr> nodes_;
    uint64_t listedRevision_ = UINT64_MAX;
};

} // namespace kiln
