#include "tools/editor/editor.h"

#include "tools/common/text.h"

namespace kiln {

void Selection::set(std::vector<XmlNode::Ptr> nodes) {
    nodes_ = std::move(nodes);
    members_.clear();
    for (const XmlNode::Ptr& node : nodes_) members_.insert(node.get());
    if (nodes_.size() == 1) anchor_ = nodes_[0];
    ++revision_;
}

void Selection::click(const XmlNode::Ptr& node, const std::vector<XmlNode::Ptr>& rows) {
    const auto anchor = ImGui::GetIO().KeyShift ? std::ranges::find(rows, anchor_) : rows.end();
    if (anchor != rows.end()) {
        const auto clicked = std::ranges::find(rows, node);
        return set({std::min(anchor, clicked), std::max(anchor, clicked) + 1});
    }
    std::vector<XmlNode::Ptr> nodes = ImGui::GetIO().KeyCtrl ? nodes_ : std::vector<XmlNode::Ptr>();
    if (std::erase(nodes, node) == 0) nodes.push_back(node);
    set(std::move(nodes));
    anchor_ = node;
}

void Selection::prune(const XmlTree& tree) {
    std::vector<XmlNode::Ptr> kept = nodes_;
    if (std::erase_if(kept, [&](const XmlNode::Ptr& node) { return !tree.holds(*node); }) > 0)
        set(std::move(kept));
}

std::string unusedName(const XmlNode& parent, std::string_view attribute, std::string stem) {
    std::set<std::string> taken;
    for (const XmlNode::Ptr& child : parent.children) taken.insert(lowercase(child->get(attribute)));
    if (!taken.contains(lowercase(stem))) return stem;
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    for (int number = 2;; ++number) {
        if (!taken.contains(lowercase(stem) + std::to_string(number))) return stem + std::to_string(number);
    }
}

} // namespace kiln
