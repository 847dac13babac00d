#pragma once

#include "tools/editor/asset_picker.h"
#include "tools/editor/model/open_file.h"
#include "tools/editor/value_widgets.h"

namespace kiln {

/// A form for one or more objects, built from the description of a type that they all have.
class PropertySheet {
public:
    /// Paths of assets count from `file`, and edits go to its document.
    PropertySheet(OpenFile& file, AssetPicker& picker) : file_(file), picker_(picker) {}

    void drawSearch();
    void draw(const WidgetSetup& setup, const SourceType& type, std::span<FormObject> objects);
    /// Enters text in a control when it is next drawn.
    void supply(const std::string& name, const std::string& text) { picked_ = {name, text}; }

private:
    /// `name` is what marks and identifies the controls, and differs from the path inside a list.
    struct Scope {
        const WidgetSetup& setup;
        std::span<FormObject> objects;
        std::string prefix;
        std::string name;
    };

    /// Each returns whether it changed the objects.
    bool drawFields(const Scope& scope, const SourceType& type, const std::string* onlyGroup);
    bool drawField(const Scope& scope, const SourceField& field);
    bool drawList(const Scope& scope, const SourceField& field, Stored& list);
    bool drawItem(const Scope& scope, const SourceField& field, const std::string& name, Stored& item);
    std::optional<std::string> drawSingle(const WidgetSetup& setup, const SourceField& field,
                                          const std::string& name, const std::string& text);
    bool isListed(const Scope& scope, const SourceType& owner, const SourceField& field) const;

    OpenFile& file_;
    AssetPicker& picker_;
    std::string search_;
    std::optional<std::pair<std::string, std::string>>
        picked_; ///< A control's name, and what was chosen for it.
};

} // namespace kiln
