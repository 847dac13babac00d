#include "tools/particleedit/emitter_list.h"

#include "tools/common/text.h"

namespace kiln {
namespace {

struct ForceStart {
    const char* label;
    const char* strength;
    const char* attribute;
    const char* value;
};

constexpr ForceStart kForces[] = {{"Gravity", "9.81", "direction", "0 -1 0"},
                                  {"Wind", "1", "direction", "1 0 0"},
                                  {"Drag", "1"},
                                  {"Vortex", "3", "direction", "0 1 0"},
                                  {"Noise", "2", "scale", "0.5"},
                                  {"Attractor", "4", "position", "0 2 0"}};

std::string labelOf(const XmlNode& part) {
    if (part.is("force")) return part.find("kind").value_or("gravity");
    if (part.is("burst")) return fmt::format("burst at {} s", part.find("time").value_or("0"));
    if (part.is("spawn"))
        return fmt::format("{} at {}", part.find("emitter").value_or("spawn"),
                           part.find("on").value_or("death"));
    return "<" + part.text.name + ">";
}

} // namespace

uint64_t EmitterList::hiddenMask(const EffectPlayer& player) const {
    const bool anySolo =
        std::ranges::any_of(soloed_, [&](const XmlNode::Ptr& node) { return document_.tree().holds(*node); });
    uint64_t mask = 0;
    for (const XmlNode::Ptr& emitter : document_.root().children) {
        const uint32_t index = findByName(player.effect().emitters, trim(emitter->get("name")));
        if (index < 64 && (anySolo ? !soloed_.contains(emitter) : muted_.contains(emitter)))
            mask |= uint64_t{1} << index;
    }
    return mask;
}

std::vector<XmlNode::Ptr> EmitterList::selectedParts() const {
    std::vector<XmlNode::Ptr> parts = selection_.nodes();
    std::erase_if(parts, [&](const XmlNode::Ptr& node) {
        const auto holdsIt = [&](const XmlNode::Ptr& other) {
            return other.get() == node->parent && other->is("emitter");
        };
        return node == document_.tree().root() || std::ranges::any_of(selection_.nodes(), holdsIt);
    });
    return parts;
}

void EmitterList::add(XmlNode& parent, const std::string& element,
                      std::initializer_list<std::pair<const char*, std::string>> attributes) {
    document_.nameStep("adding the " + element);
    const XmlNode::Ptr node = document_.add(parent, element);
    for (const auto& [name, value] : attributes) {
        if (name != nullptr && !value.empty()) document_.set(*node, name, value);
    }
    selection_.set({node});
}

void EmitterList::drawAddMenu() {
    XmlNode& root = document_.root();
    XmlNode* emitter = selectedParts().empty() ? nullptr : selectedParts()[0].get();
    while (emitter != nullptr && emitter->parent != &root) emitter = emitter->parent;
    if (ui::menuItem("Emitter")) add(root, "emitter", {{"name", unusedName(root, "name", "emitter")}});
    ImGui::Separator();
    ui::text(emitter != nullptr ? "To " + emitter->get("name") : "Select an emitter to add these", ui::kDim);
    for (const ForceStart& force : kForces) {
        if (ui::menuItem(force.label, nullptr, false, emitter != nullptr) && emitter != nullptr)
            add(*emitter, "force",
                {{"kind", lowercase(force.label)},
                 {"strength", force.strength},
                 {force.attribute, force.value != nullptr ? force.value : ""}});
    }
    ImGui::Separator();
    if (ui::menuItem("Burst", nullptr, false, emitter != nullptr) && emitter != nullptr)
        add(*emitter, "burst", {});
    if (!ui::menuItem("Sub-emitter", nullptr, false, emitter != nullptr) || emitter == nullptr) return;
    const std::string name = unusedName(root, "name", emitter->get("name") + "_child");
    add(*emitter, "spawn", {{"emitter", name}, {"count", "4"}});
    add(root, "emitter", {{"name", name}, {"shape", "sphere"}, {"life", "0.3 0.6"}});
}

void EmitterList::drawCommands() {
    const std::vector<XmlNode::Ptr> parts = selectedParts();
    if (ui::button("Add")) ImGui::OpenPopup("add");
    if (ImGui::BeginPopup("add")) {
        drawAddMenu();
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (ui::button("Copy", "Duplicate the selection (Ctrl+D)", !parts.empty()) ||
        (!parts.empty() && ui::shortcut('D', true))) {
        std::vector<XmlNode::Ptr> copies;
        for (const XmlNode::Ptr& part : parts) {
            document_.nameStep("duplicating");
            const XmlNode::Ptr& copy = copies.emplace_back(document_.duplicate(*part));
            if (copy->is("emitter"))
                document_.set(*copy, "name", unusedName(document_.root(), "name", part->get("name")));
        }
        selection_.set(copies);
    }
    ImGui::SameLine();
    if (ui::button("Delete", "Delete the selection (Delete)", !parts.empty()) || ui::shortcut(kUiDelete)) {
        document_.nameStep("deleting");
        for (const XmlNode::Ptr& part : parts) document_.remove(*part);
    }
    for (const bool up : {true, false}) {
        const bool canMove =
            parts.size() == 1 && parts[0]->parent != nullptr &&
            parts[0] != (up ? parts[0]->parent->children.front() : parts[0]->parent->children.back());
        ImGui::SameLine();
        if (!ui::button(up ? "↑" : "↓", "Later emitters are drawn over earlier ones.", canMove)) continue;
        document_.nameStep("reordering");
        document_.move(*parts[0], up ? parts[0]->index() - 1 : parts[0]->index() + 1);
    }
}

void EmitterList::drawRow(const XmlNode::Ptr& node, const std::string& label, float width) {
    ImGui::PushID(node.get());
    if (ui::selectable(label, selection_.has(node), 0, 0, width)) selection_.click(node, rows_);
    ImGui::PopID();
}

void EmitterList::drawEmitter(const XmlNode::Ptr& emitter, const EffectPlayer* player) {
    const std::string name = emitter->find("name").value_or("<" + emitter->text.name + ">");
    ImGui::PushID(emitter.get());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui::em(0.3F), 0});
    for (const auto& [letter, set, tip] :
         {std::tuple("S", &soloed_, "Solo"), std::tuple("M", &muted_, "Mute")}) {
        if (ui::toggle(letter, set->contains(emitter), tip) && set->erase(emitter) == 0) set->insert(emitter);
        markControl(fmt::format("{} {}", tip, name));
        ImGui::SameLine();
    }
    ImGui::PopStyleVar();
    const uint32_t index = player != nullptr ? findByName(player->effect().emitters, trim(name)) : kNone;
    const float indent = ImGui::GetCursorPosX();
    drawRow(emitter, name, std::max(ImGui::GetContentRegionAvail().x - ui::em(5), 1.0F));
    if (index != kNone) {
        ImGui::SameLine();
        ui::text(fmt::format("{}/{}", player->liveCount(index), player->capacity(index)),
                 player->droppedCount(index) > 0 ? ui::kCaution : ui::kDim);
        ui::tooltip(fmt::format("Alive, and room for. {}{}",
                                player->effect().emitters[index].has(kEmitterStateless)
                                    ? "It runs wholly in the vertex shader."
                                    : "It is simulated.",
                                player->droppedCount(index) > 0 ? " The pool has been full." : ""));
    }
    for (const XmlNode::Ptr& part : emitter->children) {
        ImGui::SetCursorPosX(indent + ui::em(0.8F));
        drawRow(part, labelOf(*part));
    }
    ImGui::PopID();
}

void EmitterList::draw(const EffectPlayer* player) {
    drawCommands();
    rows_ = {document_.tree().root()};
    for (const XmlNode::Ptr& emitter : document_.root().children) {
        rows_.push_back(emitter);
        rows_.insert(rows_.end(), emitter->children.begin(), emitter->children.end());
    }
    ImGui::Separator();
    drawRow(rows_[0], "Effect");
    for (const XmlNode::Ptr& emitter : document_.root().children) drawEmitter(emitter, player);
    if (rows_.size() == 1) ui::wrappedText("Nothing shows yet. Press Add, and choose Emitter.", ui::kDim);
}

} // namespace kiln
