#include "tools/editor/model/document.h"

#include "tools/common/text.h"
#include "tools/common/xml_document.h"

namespace kiln {
namespace {

std::unique_ptr<XmlTree> parseTree(Bytes content, const std::string& file) {
    const XmlDocument wellFormed(content, file);
    return std::make_unique<XmlTree>(content);
}

} // namespace

Document::Document(Bytes content, const std::string& file) : tree_(parseTree(content, file)) {}

Document::Step& Document::openStep() {
    if (!std::exchange(isStepOpen_, true)) {
        undo_.push_back({nextName_.empty() ? "the last change" : nextName_});
        redo_.clear();
        changedInStep_.clear();
    }
    nextName_.clear();
    undo_.back().state = ++revision_;
    return undo_.back();
}

void Document::perform(Swap swap) {
    apply(openStep().swaps.emplace_back(std::move(swap)));
}

void Document::apply(Swap& swap) {
    if (auto* text = std::get_if<TextSwap>(&swap)) {
        std::swap(text->node->text, text->text);
        if (listener != nullptr) listener->onTextChanged(*text->node);
    }
    if (auto* tree = std::get_if<std::unique_ptr<XmlTree>>(&swap)) {
        std::swap(tree_, *tree);
        if (listener != nullptr) listener->onReplaced();
    }
    if (auto* other = std::get_if<std::function<void()>>(&swap)) (*other)();
    auto* child = std::get_if<ChildSwap>(&swap);
    if (child == nullptr) return;
    std::vector<XmlNode::Ptr>& children = child->parent->children;
    const bool isIn = child->child->parent != nullptr;
    if (isIn) children.erase(children.begin() + ptrdiff_t(child->index));
    if (!isIn) children.insert(children.begin() + ptrdiff_t(child->index), child->child);
    child->child->parent = isIn ? nullptr : child->parent;
    if (listener != nullptr) listener->onChildChanged(*child->parent, child->child);
}

void Document::changeText(XmlNode& node, XmlNode::Text text) {
    Step& step = openStep();
    // The step needs only what it was at first.
    if (changedInStep_.insert(&node).second) step.swaps.emplace_back(TextSwap{&node, node.text});
    node.text = std::move(text);
    if (listener != nullptr) listener->onTextChanged(node);
}

void Document::set(XmlNode& node, std::string_view attribute, std::optional<std::string_view> value) {
    XmlNode::Text text = node.text;
    if (tree_->setAttribute(text, attribute, value)) changeText(node, std::move(text));
}

void Document::insert(XmlNode& parent, size_t index, XmlNode::Ptr child) {
    XmlNode::Text text = parent.text;
    tree_->layOutChild(parent, text, *child);
    changeText(parent, std::move(text));
    perform(ChildSwap{&parent, std::min(index, parent.children.size()), std::move(child)});
}

XmlNode::Ptr Document::add(XmlNode& parent, std::string name, size_t index) {
    XmlNode::Ptr node = std::make_shared<XmlNode>(XmlNode{{.name = std::move(name)}});
    insert(parent, index, node);
    return node;
}

XmlNode::Ptr Document::duplicate(const XmlNode& node) {
    XmlNode::Ptr copy = node.clone();
    copy->text.before.clear();
    insert(*node.parent, node.index() + 1, copy);
    return copy;
}

XmlNode::Ptr Document::addCopy(XmlNode& parent, const XmlNode& node, size_t index) {
    XmlNode::Ptr copy = add(parent, node.text.name, index);
    for (const XmlNode::Attribute& attribute : node.text.attributes)
        set(*copy, attribute.name(), attribute.value());
    for (const XmlNode::Ptr& child : node.children) addCopy(*copy, *child);
    return copy;
}

void Document::remove(XmlNode& node) {
    XmlNode& parent = *node.parent;
    const size_t index = node.index();
    const std::string kept = node.text.before.substr(0, node.text.before.find_last_not_of(" \t\r\n") + 1);
    perform(ChildSwap{&parent, index, parent.children[index]});
    XmlNode& heir = index < parent.children.size() ? *parent.children[index] : parent;
    XmlNode::Text text = heir.text;
    (&heir == &parent ? text.inside : text.before).insert(0, kept);
    if (parent.children.empty() && trim(text.inside).empty())
        text = {text.before, text.name, text.attributes};
    changeText(heir, std::move(text));
}

void Document::move(XmlNode& node, size_t index) {
    XmlNode& parent = *node.parent;
    const size_t from = node.index();
    const XmlNode::Ptr child = parent.children[from];
    if (index == from) return;
    perform(ChildSwap{&parent, from, child});
    perform(ChildSwap{&parent, std::min(index, parent.children.size()), child});
}

void Document::replaceAll(Bytes content, const std::string& file) {
    perform(parseTree(content, file));
}

void Document::undo() {
    if (undo_.empty()) return;
    finishStep();
    Step& step = redo_.emplace_back(std::move(undo_.back()));
    undo_.pop_back();
    std::for_each(step.swaps.rbegin(), step.swaps.rend(), [&](Swap& swap) { apply(swap); });
    ++revision_;
}

void Document::redo() {
    if (redo_.empty()) return;
    finishStep();
    for (Swap& swap : undo_.emplace_back(std::move(redo_.back())).swaps) apply(swap);
    redo_.pop_back();
    ++revision_;
}

} // namespace kiln
