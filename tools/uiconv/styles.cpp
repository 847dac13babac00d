#include "formats/texture_view.h"
#include "tools/common/text.h"
#include "tools/textureconv/texture_file.h"
#include "tools/uiconv/ui_build.h"

namespace kiln {
namespace {

constexpr std::string_view kLookAttributes =
    "fill border border-width radius glow glow-size color outline accent track zoom opacity image "
    "image-color slice "
    "image-scale";
/// These cannot change with a widget's state, since that would move things.
constexpr std::string_view kPlacingAttributes = "font size width height anchor offset padding gap align fade";

bool isAmong(std::string_view name, std::string_view words) {
    while (!words.empty()) {
        if (equalsIgnoringCase(name, takeWord(words))) return true;
    }
    return false;
}

std::optional<UiColor> parseHexColor(std::string_view word) {
    const size_t digits = word.size() - 1;
    if (!word.starts_with('#') || (digits != 3 && digits != 4 && digits != 6 && digits != 8) ||
        word.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string_view::npos)
        return std::nullopt;
    const size_t each = digits > 4 ? 2 : 1;
    UiColor color(255);
    for (size_t part = 0; part < digits / each; ++part)
        color[int(part)] = uint8_t(std::stoi(std::string(word.substr(1 + part * each, each)), nullptr, 16) *
                                   (each == 1 ? 17 : 1));
    return color;
}

/// Applies the attributes that one element has.
class StyleReader {
public:
    StyleReader(UiBuild& build, const XmlElement& element, const std::string& file)
        : build_(build), element_(element), file_(file) {}

    void readLook(UiLook& look) {
        XmlFields fields(element_, file_, build_.conversion.diagnostics);
        if (const std::vector<UiColor> fills = colors(fields, "fill", 2); !fills.empty())
            std::tie(look.fill, look.fillBelow) = std::pair(fills.front(), fills.back());
        for (const auto& [name, target] : {std::pair("border", &look.border),
                                           {"glow", &look.glow},
                                           {"color", &look.color},
                                           {"outline", &look.outline},
                                           {"accent", &look.accent},
                                           {"track", &look.track},
                                           {"image-color", &look.imageColor}}) {
            for (const UiColor color : colors(fields, name, 1)) *target = color;
        }
        readNumber(fields, "border-width", 0, 1000, look.borderWidth);
        readNumber(fields, "radius", 0, kLongestUiLength, look.radius);
        readNumber(fields, "glow-size", 0, 1000, look.glowSize);
        readNumber(fields, "zoom", 0.1, 10, look.zoom);
        readNumber(fields, "opacity", 0, 1, look.opacity);
        readNumber(fields, "image-scale", 0.02, 100, look.imageScale);
        readNumber(fields, "size", 1, 1000, look.textSize);
        readSides(fields, "slice", look.slice);
        readFont(fields, look);
        readImage(fields, look);
    }

    void readPlacing(UiPlacing& placing) {
        XmlFields fields(element_, file_, build_.conversion.diagnostics);
        readLength(fields, "width", placing.size[0]);
        readLength(fields, "height", placing.size[1]);
        if (const auto anchor =
                fields.choice("anchor", {"top-left", "top", "top-right", "left", "centre", "right",
                                         "bottom-left", "bottom", "bottom-right", "center"}))
            placing.anchor = *anchor < 9 ? glm::vec2(*anchor % 3, *anchor / 3) / 2.0F : glm::vec2(0.5F);
        if (const auto align = fields.choice("align", {"left", "centre", "right", "center"}))
            placing.align = *align < 3 ? float(*align) / 2 : 0.5F;
        if (const auto offset = fields.numbers("offset", -kLongestUiLength, kLongestUiLength)) {
            if (offset->size() != 2)
                fields.reject(*fields.find("offset"),
                              R"(is not two numbers; write right and down, as "10 -20")");
            placing.offset = {offset->front(), offset->back()};
        }
        readSides(fields, "padding", placing.padding);
        readNumber(fields, "gap", 0, kLongestUiLength, placing.gap);
        readNumber(fields, "fade", 0, 60, placing.fadeSeconds);
    }

    std::vector<UiColor> colors(XmlFields& fields, std::string_view name, size_t most,
                                bool takesNames = true) {
        std::vector<UiColor> found;
        for (std::string_view rest = fields.view(name).value_or(""); !rest.empty();) {
            const std::string_view word = takeWord(rest);
            std::optional<UiColor> color =
                equalsIgnoringCase(word, "none") ? UiColor(0) : parseHexColor(word);
            if (!color && takesNames) color = namedColor(word);
            if (!color)
                fields.reject(*fields.find(name),
                              "is no colour; write #rrggbb or #rrggbbaa" +
                                  (takesNames && word[0] != '#'
                                       ? ", or a <color>'s name: " + suggest(word, build_.source.colors.names)
                                       : ""));
            if (found.size() == most)
                fields.reject(*fields.find(name), "has too many colours; remove the last");
            found.push_back(color.value_or(UiColor(0)));
        }
        return found;
    }

    std::optional<UiColor> namedColor(std::string_view name) {
        const uint32_t index = build_.source.colors.find(name);
        if (index == kNone) return std::nullopt;
        XmlFields fields = build_.source.colors.elements[index].back().fields(build_.conversion.diagnostics);
        fields.find("name");
        fields.require("value");
        const std::vector<UiColor> found = colors(fields, "value", 1, false);
        fields.rejectTheRest();
        return found.empty() ? UiColor(0) : found[0];
    }

private:
    static void readNumber(XmlFields& fields, std::string_view name, double least, double most,
                           float& target) {
        target = float(fields.number(name, least, most).value_or(target));
    }

    static void readSides(XmlFields& fields, std::string_view name, glm::vec4& target) {
        const auto sides = fields.numbers(name, 0, kLongestUiLength);
        if (!sides) return;
        if (sides->size() == 3 || sides->size() > 4)
            fields.reject(
                *fields.find(name),
                "is not 1, 2 or 4 numbers; write all sides, across and down, or left, top, right and bottom");
        for (int side = 0; side < 4; ++side) target[side] = float((*sides)[size_t(side) % sides->size()]);
    }

    static void readLength(XmlFields& fields, std::string_view name, UiLength& target) {
        const std::optional<std::string_view> text = fields.view(name);
        if (!text) return;
        const bool isShare = text->ends_with('%');
        const std::optional<double> amount =
            parseNumber(trim(text->substr(0, text->size() - size_t(isShare))));
        if (equalsIgnoringCase(*text, "fill") || equalsIgnoringCase(*text, "auto")) {
            target = {equalsIgnoringCase(*text, "fill") ? UiLength::Kind::Fill : UiLength::Kind::Auto};
        } else if (amount && *amount >= 0 && *amount <= (isShare ? 100 : kLongestUiLength)) {
            target = {isShare ? UiLength::Kind::Share : UiLength::Kind::Units,
                      float(isShare ? *amount / 100 : *amount)};
        } else {
            fields.reject(*fields.find(name),
                          "is no length; write units from 0 to 10000, a share such as 50%, fill or auto");
        }
    }

    void readFont(XmlFields& fields, UiLook& look) const {
        const std::optional<std::string_view> name = fields.view("font");
        if (!name) return;
        const auto* builtIn = std::ranges::find(kBuiltInFontNames, *name);
        if (const uint32_t own = build_.source.fonts.find(*name); own != kNone) {
            look.font = kBuiltInFontCount + own;
        } else if (builtIn != std::end(kBuiltInFontNames)) {
            look.font = uint32_t(builtIn - kBuiltInFontNames);
        } else {
            std::vector<std::string> known = build_.source.fonts.names;
            known.insert(known.end(), std::begin(kBuiltInFontNames), std::end(kBuiltInFontNames));
            fields.reject(*fields.find("font"), "is no <font>'s name; " + suggest(*name, known));
        }
    }

    void readImage(XmlFields& fields, UiLook& look) {
        const std::optional<std::string_view> written = fields.view("image");
        if (!written) return;
        look.image = kNone;
        const Place place{file_, fields.find("image")->line};
        const std::optional<std::string> name =
            *written != "none" ? build_.images.locate(*written, place) : std::nullopt;
        if (!name) return;
        look.image = build_.images.add(
            FileKind::Texture, fmt::format("{}{}{}", *name, kVariantSeparator, kScreenVariant), place);
        const Result<ChunkFile> file = ChunkFile::open(build_.images.bytes(look.image));
        if (const Result<TextureView> texture = file ? TextureView::open(*file) : file.error())
            look.imageSize = {texture->info.width, texture->info.height};
    }

    UiBuild& build_;
    const XmlElement& element_;
    const std::string& file_;
};

void rejectAllBut(UiBuild& build, const UiElement& element, const std::string& allowed,
                  std::string_view hint = {}) {
    for (const XmlAttribute& attribute : element.element->attributes) {
        if (isAmong(attribute.name, allowed)) continue;
        const std::vector<std::string_view> words = splitWords(allowed);
        const std::vector<std::string> known(words.begin(), words.end());
        build.conversion.diagnostics.add(
            Severity::Error, {*element.file, attribute.line}, "<{}> has no attribute '{}'; {}",
            element.element->name, attribute.name,
            !hint.empty() && isStyleAttribute(attribute.name) ? std::string(hint)
                                                              : suggest(attribute.name, known));
    }
}

void applyState(UiBuild& build, std::span<const UiElement> chain, std::string_view tag, UiLook& look) {
    for (const UiElement& element : chain) {
        element.fields(build.conversion.diagnostics).eachChild(tag, [&](XmlFields& state) {
            rejectAllBut(build, {&state.element(), element.file}, std::string(kLookAttributes),
                         "a state cannot move things, so set it for all states");
            const PartOfElement rest(
                state.element(), [](std::string_view) { return false; }, true);
            XmlFields(rest.element, *element.file, build.conversion.diagnostics).rejectTheRest();
            StyleReader(build, state.element(), *element.file).readLook(look);
        });
    }
}

std::array<UiLook, kUiStateCount> resolveLooks(UiBuild& build, std::span<const UiElement> chain) {
    std::array<UiLook, kUiStateCount> looks;
    for (const UiElement& element : chain)
        StyleReader(build, *element.element, *element.file).readLook(looks[kUiNormal]);
    const auto derive = [&](UiState state, UiState from, std::string_view tag) {
        applyState(build, chain, tag, looks[state] = looks[from]);
    };
    derive(kUiFocused, kUiNormal, "focused");
    derive(kUiSelected, kUiNormal, "selected");
    derive(kUiSelectedFocused, kUiSelected, "focused");
    derive(kUiPressed, kUiFocused, "pressed");
    derive(kUiDisabled, kUiNormal, "disabled");
    return looks;
}

} // namespace

PartOfElement::PartOfElement(const XmlElement& whole, const std::function<bool(std::string_view)>& keeps,
                             bool keepsChildren)
    : element(whole) {
    std::ranges::copy_if(whole.attributes, std::back_inserter(attributes), keeps, &XmlAttribute::name);
    element.attributes = attributes;
    if (!keepsChildren) element.children = {};
}

bool isStyleAttribute(std::string_view name) {
    return isAmong(name, kLookAttributes) || isAmong(name, kPlacingAttributes);
}

void rejectUnknownAttributes(UiBuild& build, const UiElement& element, std::string_view own) {
    rejectAllBut(build, element, fmt::format("{} {} {}", own, kPlacingAttributes, kLookAttributes));
}

void checkStyles(UiBuild& build) {
    for (const std::vector<UiElement>& same : build.source.colors.elements)
        StyleReader(build, *same.back().element, *same.back().file)
            .namedColor(same.back().fields(build.conversion.diagnostics).requiredView("name"));
    for (const std::vector<UiElement>& same : build.source.styles.elements) {
        resolveLooks(build, same);
        for (const UiElement& style : same) {
            rejectUnknownAttributes(build, style, "name");
            UiPlacing placing;
            StyleReader(build, *style.element, *style.file).readPlacing(placing);
            const PartOfElement rest(
                *style.element, [](std::string_view) { return false; }, true);
            XmlFields fields(rest.element, *style.file, build.conversion.diagnostics);
            for (const std::string_view tag : kUiStateTags) fields.onlyChild(tag);
            fields.rejectTheRest();
        }
    }
}

void applyStyles(UiBuild& build, const UiElement& element, std::string_view kind, const XmlAttribute* styles,
                 UiWidget& widget) {
    const UiDefinitions& known = build.source.styles;
    std::vector<UiElement> chain;
    const auto add = [&](std::string_view name) {
        const uint32_t index = known.find(name);
        if (index != kNone) appendRange(chain, known.elements[index]);
        return index != kNone;
    };
    add("default");
    add(kind);
    for (const std::string_view name : splitWords(styles != nullptr ? styles->value : "")) {
        if (!add(name) && styles != nullptr)
            build.conversion.diagnostics.add(Severity::Error, {*element.file, styles->line},
                                             "there is no style '{}'; {}", name, suggest(name, known.names));
    }
    chain.push_back(element);
    for (const UiElement& each : chain)
        StyleReader(build, *each.element, *each.file).readPlacing(widget.placing);
    const std::array<UiLook, kUiStateCount> looks = resolveLooks(build, chain);
    for (size_t state = 0; state < looks.size(); ++state) {
        const UiLook& look = looks[state];
        if (look.image != kNone && (look.slice.x + look.slice.z > look.imageSize.x ||
                                    look.slice.y + look.slice.w > look.imageSize.y))
            build.conversion.diagnostics.add(Severity::Error, element.place(),
                                             "its slices overlap in an image of {} by {} pixels; lower slice",
                                             look.imageSize.x, look.imageSize.y);
        const auto [entry, isNew] = build.lookIndices.try_emplace(
            std::string(asText(std::as_bytes(std::span(&look, 1)))), uint32_t(build.looks.size()));
        if (isNew) build.looks.push_back(look);
        widget.looks[state] = entry->second;
    }
}

} // namespace kiln
