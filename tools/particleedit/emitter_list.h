#pragma once

#include "runtime/particles/effect_player.h"
#include "tools/editor/editor.h"

namespace kiln {

/// The effect's emitters with their forces, bursts and spawns, and the commands on those.
class EmitterList {
public:
    EmitterList(Document& document, Selection& selection) : document_(document), selection_(selection) {}

    /// `player` may be null.
    void draw(const EffectPlayer* player);
    /// What solo and mute hide, as EffectPlayer takes it.
    uint64_t hiddenMask(const EffectPlayer& player) const;

private:
    void drawCommands();
    void drawAddMenu();
    void drawEmitter(const XmlNode::Ptr& emitter, const EffectPlayer* player);
    void drawRow(const XmlNode::Ptr& node, const std::string& label, float width = 0);
    void add(XmlNode& parent, const std::string& element,
             std::initializer_list<std::pair<const char*, std::string>> attributes);
    /// The selected ones that can be moved, copied and deleted, without those inside another.
    std::vector<XmlNode::Ptr> selectedParts() const;

    Document& document_;
    Selection& selection_;
    std::vector<XmlNode::Ptr> rows_;
    std::set<XmlNode::Ptr> muted_;
    std::set<XmlNode::Ptr> soloed_;
};

} // namespace kiln
