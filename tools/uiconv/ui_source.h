#pragma once

#include <deque>

#include "tools/common/conversion.h"
#include "tools/common/xml_fields.h"

namespace kiln {

/// An element, and the file that it is in.
struct UiElement {
    Place place() const { return {*file, element->line}; }
    XmlFields fields(Diagnostics& diagnostics) const { return {*element, *file, diagnostics}; }

    const XmlElement* element = nullptr;
    const std::string* file = nullptr;
    bool isStandard = false;
};

/// Things of one kind by name, in the order in which the names first came.
struct UiDefinitions {
    /// kNone if there is none.
    uint32_t find(std::string_view name) const;

    std::vector<std::string> names;
    /// For each name: the ready-made one if there is one, then the project's.
    std::vector<std::vector<UiElement>> elements;
    std::map<std::string, uint32_t, std::less<>> indices;
};

/// The ready-made screens, and on top of them a file with all that it includes.
struct UiSource {
    std::deque<XmlDocument> documents;
    UiDefinitions colors;
    UiDefinitions fonts;
    UiDefinitions styles;
    UiDefinitions languages;
    UiDefinitions screens;
    std::string language;
    Place languagePlace;
    std::string focusSound;
    std::string pressSound;
};

UiSource readUiSource(const std::string& path, Conversion& conversion);

} // namespace kiln
