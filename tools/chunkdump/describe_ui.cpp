#include "tools/chunkdump/describe_ui.h"

#include "tools/chunkdump/json_values.h"

namespace kiln {
namespace {

Json describeWidget(const UiView& ui, const UiWidget& widget) {
    Json json{{"kind", kWidgetKindNames[size_t(widget.kind)]}};
    for (const auto& [name, text] :
         {std::pair("id", widget.id), {"text", widget.text}, {"value", widget.value}, {"of", widget.list}}) {
        if (text.count > 0) json[name] = ui.text(text);
    }
    if (const uint32_t image = ui.looks[widget.looks[kUiNormal]].image; image != kNone)
        json["image"] = ui.text(ui.assets[image].name);
    for (const UiAction& action : slice(ui.actions, widget.actions))
        json["do"].push_back(fmt::format("{}{}{}", kUiDeedNames[size_t(action.deed)],
                                         action.argument.count > 0 ? " " : "", ui.text(action.argument)));
    return json;
}

} // namespace

Json describeUi(const UiView& ui) {
    Json json = Json::object();
    for (const UiScreen& screen : ui.screens) {
        Json described{{"name", ui.text(screen.name)},
                       {"layer", kUiLayerNames[size_t(screen.layer)]},
                       {"pauses", screen.has(kScreenPauses)},
                       {"fields", Json::array()}};
        if (screen.metres > 0) described["metres"] = number(screen.metres);
        for (uint32_t index = screen.root + 1; index < ui.widgets[screen.root].end; ++index)
            described["fields"].push_back(describeWidget(ui, ui.widgets[index]));
        json["screens"].push_back(std::move(described));
    }
    for (const UiLanguage& language : ui.languages)
        json["languages"].push_back({{"name", ui.text(language.name)},
                                     {"label", ui.text(language.label)},
                                     {"strings", language.strings.count}});
    for (const UiFont& font : ui.fonts)
        json["fonts"].push_back({{"name", ui.text(font.name)},
                                 {"glyphs", font.glyphs.count},
                                 {"pairs", font.kerning.count},
                                 {"width", font.sheetWidth},
                                 {"height", font.sheet.count / font.sheetWidth}});
    for (const AssetEntry& image : ui.assets)
        json["images"].push_back({{"name", ui.text(image.name)}, {"bytes", image.size}});
    return json;
}

} // namespace kiln
