#include "tools/attribconv/arithmetic.h"
#include "tools/common/text.h"
#include "tools/editor/controls.h"
#include "tools/editor/value_widgets.h"

namespace kiln {
namespace {

/// A curve uses only the first part of `value`.
struct EditedKey {
    float time;
    glm::vec4 value;
};
using Keys = std::vector<EditedKey>;

float tidy(float value, float span) {
    const double grain = std::pow(10.0, std::floor(std::log10(double(span))) - 2);
    return float(std::round(value / grain) * grain);
}

template <class ReadValue>
Keys parseKeys(const ClassSet& classes, std::string_view text, ReadValue readValue) {
    Keys keys;
    while (!trim(text).empty()) {
        std::string_view key = text.substr(0, text.find(';'));
        text.remove_prefix(std::min(key.size() + 1, text.size()));
        const auto time = float(numbersOf(classes, takeTerm(key), 1)[0]);
        if (keys.empty() || time > keys.back().time) keys.push_back({time, readValue(key)});
    }
    if (keys.empty()) keys.push_back({0, readValue("")});
    return keys;
}

glm::vec4 valueAt(const Keys& keys, float time) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &EditedKey::time);
    if (next == keys.begin() || next == keys.end())
        return (next == keys.end() ? keys.back() : keys.front()).value;
    return glm::mix(next[-1].value, next->value, (time - next[-1].time) / (next->time - next[-1].time));
}

/// A box in which keys are added by a click, dragged, and removed by a right click.
class KeyBox {
public:
    KeyBox(const std::string& name, Keys& keys, float ems)
        : keys_(keys),
          storage_(*ImGui::GetStateStorage()),
          selected_(storage_.GetInt(ImGui::GetID("selected"))) {
        const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
        const glm::vec2 size(std::max(ImGui::GetContentRegionAvail().x, ui::em(2)), ui::em(ems));
        ImGui::InvisibleButton("keys", toIm(size),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        markControl(name);
        ImGui::GetWindowDrawList()->AddRectFilled(toIm(corner), toIm(corner + size),
                                                  ImGui::GetColorU32(ImGuiCol_FrameBg),
                                                  ImGui::GetStyle().FrameRounding);
        low = corner + ui::em(0.4F);
        high = corner + size - ui::em(0.4F);
        selected_ = std::clamp(selected_, 0, int(keys.size()) - 1);
    }

    KeyBox(const KeyBox&) = delete;
    KeyBox& operator=(const KeyBox&) = delete;
    ~KeyBox() { storage_.SetInt(ImGui::GetID("selected"), selected_); }

    /// The axes stay still during a drag, or the key would run from the pointer.
    void setAxes(glm::vec2 least, glm::vec2 most) {
        const auto held = [&](const char* name, float value) {
            if (!ImGui::IsItemActive() || ImGui::IsItemActivated())
                storage_.SetFloat(ImGui::GetID(name), value);
            return storage_.GetFloat(ImGui::GetID(name));
        };
        least_ = {held("left", least.x), held("bottom", least.y)};
        span = glm::max(glm::vec2(held("right", most.x), held("top", most.y)) - least_, 1e-6F);
    }

    glm::vec2 toScreen(glm::vec2 point) const {
        return glm::mix(glm::vec2(low.x, high.y), glm::vec2(high.x, low.y), (point - least_) / span);
    }
    glm::vec2 pointer() const {
        return least_ + span * (toGlm(ImGui::GetMousePos()) - glm::vec2(low.x, high.y)) /
                            glm::vec2(high.x - low.x, low.y - high.y);
    }
    EditedKey& selected() const { return keys_[size_t(selected_)]; }
    static bool isDragging() { return ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2); }

    /// `placeOf` gives a key's point on the screen. Returns whether the keys changed.
    bool edit(const std::function<glm::vec2(const EditedKey&)>& placeOf,
              const std::function<glm::vec4(float time)>& newValue) {
        if (isDragging()) return setTime(tidy(std::clamp(pointer().x, least_.x, least_.x + span.x), span.x));
        if (!ImGui::IsItemActivated()) return false;
        const auto distance = [&](const EditedKey& key) {
            return glm::distance(placeOf(key), toGlm(ImGui::GetMousePos()));
        };
        const auto nearest = std::ranges::min_element(keys_, {}, distance);
        const bool isOnKey = distance(*nearest) < ui::em(0.6F);
        if (isOnKey) selected_ = int(nearest - keys_.begin());
        if (ImGui::IsMouseDown(1) && isOnKey && keys_.size() > 1) {
            keys_.erase(nearest);
            selected_ = std::max(selected_ - 1, 0);
            return true;
        }
        const float time = tidy(std::clamp(pointer().x, least_.x, least_.x + span.x), span.x);
        const auto next = std::ranges::lower_bound(keys_, time, {}, &EditedKey::time);
        if (isOnKey || !ImGui::IsMouseDown(0)) return false;
        const EditedKey added{time, newValue(time)};
        selected_ = int(next - keys_.begin());
        if (next != keys_.end() && next->time == time) *next = added;
        if (next == keys_.end() || next->time != time) keys_.insert(next, added);
        return true;
    }

    /// It cannot pass its neighbours.
    bool setTime(float time) const {
        const auto index = size_t(selected_);
        const bool fits = std::isfinite(time) && (index == 0 || time > keys_[index - 1].time) &&
                          (index + 1 == keys_.size() || time < keys_[index + 1].time);
        return fits && std::exchange(keys_[index].time, time) != time;
    }

    bool drawTimeField(const std::string& name) const {
        float time = selected().time;
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.33F);
        const bool changed = ImGui::DragFloat("##time", &time, span.x / 300, 0, 0, "at %.4g");
        markControl(name + " time");
        ImGui::SameLine(0, ui::em(0.2F));
        ImGui::SetNextItemWidth(-1);
        return changed && setTime(time);
    }

    glm::vec2 low;
    glm::vec2 high;
    glm::vec2 span{1};

private:
    Keys& keys_;
    ImGuiStorage& storage_;
    int selected_;
    glm::vec2 least_{0};
};

constexpr std::string_view kKeyHelp = "Click to add a key, drag to move one, right-click to remove it.";

template <class Format>
std::string formatKeys(const Keys& keys, Format formatValue) {
    std::string text;
    for (const EditedKey& key : keys)
        text += fmt::format("{}{} {}", text.empty() ? "" : "; ", key.time, formatValue(key.value));
    return text;
}

} // namespace

std::optional<std::string> drawCurve(const ClassSet& classes, const SourceField& field,
                                     const std::string& name, const std::string& text) {
    Keys keys = parseKeys(classes, text, [&](std::string_view value) {
        return glm::vec4(float(numbersOf(classes, value, 1)[0]));
    });
    const auto [lowest, highest] =
        std::ranges::minmax(keys, {}, [](const EditedKey& key) { return key.value.x; });
    const auto allowed = [&](float value) {
        return float(std::clamp<double>(value, field.least, field.most));
    };
    KeyBox box(name, keys, 4.5F);
    box.setAxes({std::min(keys.front().time, 0.0F), allowed(std::min(lowest.value.x * 1.25F, 0.0F))},
                {std::max(keys.back().time, 1.0F), allowed(std::max(highest.value.x, 1.0F) * 1.5F)});
    const auto placeOf = [&](const EditedKey& key) { return box.toScreen({key.time, key.value.x}); };
    const glm::vec4 pointed(allowed(tidy(box.pointer().y, box.span.y)));
    bool changed = box.edit(placeOf, [&](float) { return pointed; });
    if (KeyBox::isDragging()) changed |= std::exchange(box.selected().value, pointed).x != pointed.x;
    ui::tooltip(kKeyHelp);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    for (const float level : {0.0F, 1.0F})
        list.AddLine({box.low.x, box.toScreen({0, level}).y}, {box.high.x, box.toScreen({0, level}).y},
                     ImGui::GetColorU32(ImGuiCol_Border));
    ImVec2 pen(box.low.x, placeOf(keys.front()).y);
    const auto lineTo = [&](ImVec2 next) {
        list.AddLine(std::exchange(pen, next), next, ui::kAccent, ui::em(0.11F));
    };
    for (const EditedKey& key : keys) lineTo(toIm(placeOf(key)));
    lineTo({box.high.x, pen.y});
    for (const EditedKey& key : keys)
        list.AddCircleFilled(toIm(placeOf(key)), ui::em(0.28F),
                             &key == &box.selected() ? IM_COL32_WHITE : ui::kAccent);
    list.PopClipRect();

    changed |= box.drawTimeField(name);
    float value = box.selected().value.x;
    if (ImGui::DragFloat("##value", &value, box.span.y / 300, 0, 0, "%.4g") && std::isfinite(value)) {
        box.selected().value.x = allowed(value);
        changed = true;
    }
    markControl(name + " value");
    return changed ? std::optional(formatKeys(keys, [](glm::vec4 one) { return one.x; })) : std::nullopt;
}

std::optional<std::string> drawGradient(const ClassSet& classes, const std::string& name,
                                        const std::string& text) {
    Keys keys = parseKeys(classes, text, [&](std::string_view value) { return colorOfText(classes, value); });
    KeyBox box(name, keys, 2.8F);
    box.setAxes({std::min(keys.front().time, 0.0F), 0}, {std::max(keys.back().time, 1.0F), 1});
    const auto across = [&](const EditedKey& key) { return box.toScreen({key.time, 0}).x; };
    bool changed =
        box.edit([&](const EditedKey& key) { return glm::vec2(across(key), ImGui::GetMousePos().y); },
                 [&](float time) { return valueAt(keys, time); });
    ui::tooltip(kKeyHelp);

    // The upper band is the colour, and the lower one shows how solid it is.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto ink = [](glm::vec4 color, bool withAlpha) {
        return ImU32(ImColor(color.r, color.g, color.b, withAlpha ? color.a : 1));
    };
    const float middle = (box.low.y + box.high.y) / 2;
    for (size_t index = 0; index <= keys.size(); ++index) {
        const EditedKey& from = keys[std::max<size_t>(index, 1) - 1];
        const EditedKey& to = keys[std::min(index, keys.size() - 1)];
        for (const bool lower : {false, true}) {
            list.AddRectFilledMultiColor(
                {index == 0 ? box.low.x : across(from), lower ? middle : box.low.y},
                {index == keys.size() ? box.high.x : across(to), lower ? box.high.y : middle},
                ink(from.value, lower), ink(to.value, lower), ink(to.value, lower), ink(from.value, lower));
        }
    }
    for (const EditedKey& key : keys) {
        list.AddCircleFilled({across(key), middle}, ui::em(0.45F), IM_COL32_BLACK);
        list.AddCircleFilled({across(key), middle}, ui::em(0.36F),
                             &key == &box.selected() ? ui::kAccent : IM_COL32_WHITE);
        list.AddCircleFilled({across(key), middle}, ui::em(0.22F), ink(key.value, false));
    }

    changed |= box.drawTimeField(name);
    changed |= ImGui::ColorEdit4(
        "##color", &box.selected().value.x,
        ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_AlphaPreviewHalf);
    markControl(name + " value");
    return changed ? std::optional(formatKeys(keys, formatColor)) : std::nullopt;
}

} // namespace kiln
