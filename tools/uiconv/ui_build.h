#pragma once

#include "formats/ui.h"
#include "tools/common/asset_collector.h"
#include "tools/uiconv/ui_source.h"

namespace kiln {

/// A file of screens while it is being built.
struct UiBuild : UiChunks<RecordVector> {
    Range store(std::string_view text) { return names.add(text).text; }

    const UiSource& source;
    Conversion& conversion;
    StringTable& names;
    AssetCollector images;
    std::set<std::string> stringNames;
    std::map<char32_t, Place> characters; ///< Each that is shown, and where it first is.
    std::map<std::string, uint32_t> lookIndices;
};

/// Some of an element's attributes and children, for an XmlFields of their own.
struct PartOfElement {
    PartOfElement(const XmlElement& whole, const std::function<bool(std::string_view attribute)>& keeps,
                  bool keepsChildren);
    PartOfElement(const PartOfElement&) = delete;
    PartOfElement& operator=(const PartOfElement&) = delete;

    std::vector<XmlAttribute> attributes;
    XmlElement element;
};

// styles.cpp

constexpr std::string_view kUiStateTags[] = {"selected", "focused", "pressed", "disabled"};

bool isStyleAttribute(std::string_view name);
/// Reports each attribute that is neither a style's nor among `own`, which has blanks between its names.
void rejectUnknownAttributes(UiBuild& build, const UiElement& element, std::string_view own);
void checkStyles(UiBuild& build);
/// Gives it the styles `default`, `kind` and those of `styles`, and then what the element itself sets.
void applyStyles(UiBuild& build, const UiElement& element, std::string_view kind, const XmlAttribute* styles,
                 UiWidget& widget);

// phrases.cpp. Each reads an attribute, which may be absent.

/// Text with values and strings in braces.
Range readWording(UiBuild& build, XmlFields& fields, std::string_view attribute);
Range readValueName(UiBuild& build, XmlFields& fields, std::string_view attribute);
Range readConditions(UiBuild& build, XmlFields& fields, std::string_view attribute);
Range readDeeds(UiBuild& build, XmlFields& fields, std::string_view attribute);

void buildStrings(UiBuild& build);
void buildScreens(UiBuild& build);
/// After all text has been read.
void buildFonts(UiBuild& build);

} // namespace kiln
