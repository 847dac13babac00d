#pragma once

#include <functional>
#include <set>
#include <variant>

#include "tools/common/xml_tree.h"

namespace kiln {

/// Hears of each change as it is made, undone or redone, when the tree may be in the middle of an edit.
class DocumentListener {
public:
    virtual ~DocumentListener() = default;

    virtual void onTextChanged(XmlNode& node) = 0;
    /// `child` has gone into `parent`, or out of it.
    virtual void onChildChanged(XmlNode& parent, const XmlNode::Ptr& child) = 0;
    virtual void onReplaced() = 0;
};

/// An XML file being edited. Every change can be undone, back to the very bytes that it was opened with.
class Document {
public:
    /// Throws InputError, blaming `file`, unless it is well formed.
    Document(Bytes content, const std::string& file);

    const XmlTree& tree() const { return *tree_; }
    XmlNode& root() const { return *tree_->root(); }
    /// Grows with every change, undo and redo.
    uint64_t revision() const { return revision_; }
    /// The same again after undoing and redoing to the same place.
    uint64_t state() const { return undo_.empty() ? 0 : undo_.back().state; }

    /// Changes gather in one step until this is called, which makes a whole drag one step.
    void finishStep() { isStepOpen_ = false; }
    /// For the next step to begin.
    void nameStep(std::string name) { nextName_ = std::move(name); }

    /// With no value, removes it.
    void set(XmlNode& node, std::string_view attribute, std::optional<std::string_view> value);
    /// By default at the end.
    XmlNode::Ptr add(XmlNode& parent, std::string name, size_t index = SIZE_MAX);
    XmlNode::Ptr duplicate(const XmlNode& node);
    /// A new element with the same attributes and children as `node`, which may be of another document. By
    /// default it goes at the end.
    XmlNode::Ptr addCopy(XmlNode& parent, const XmlNode& node, size_t index = SIZE_MAX);
    /// Comments before it stay in the file.
    void remove(XmlNode& node);
    /// `index` counts without the node itself. Comments before it go with it.
    void move(XmlNode& node, size_t index);
    /// Throws InputError as the constructor does.
    void replaceAll(Bytes content, const std::string& file);

    /// Adds a change to something outside the XML, which has been made already. Each call of `swap` must
    /// exchange the two states.
    void record(std::function<void()> swap) { openStep().swaps.emplace_back(std::move(swap)); }
    /// Says that what was recorded in the open step has changed further.
    void touch() { openStep(); }

    /// Null if there is nothing to undo or redo.
    const std::string* undoName() const { return undo_.empty() ? nullptr : &undo_.back().name; }
    const std::string* redoName() const { return redo_.empty() ? nullptr : &redo_.back().name; }
    void undo();
    void redo();

    DocumentListener* listener = nullptr;

private:
    // Each holds the other state of something, and swaps it with the present one.
    struct TextSwap {
        XmlNode* node;
        XmlNode::Text text;
    };
    struct ChildSwap {
        XmlNode* parent;
        size_t index;
        XmlNode::Ptr child;
    };
    using Swap = std::variant<TextSwap, ChildSwap, std::unique_ptr<XmlTree>, std::function<void()>>;

    struct Step {
        std::string name;
        uint64_t state;
        std::vector<Swap> swaps;
    };

    Step& openStep();
    void perform(Swap swap);
    void apply(Swap& swap);
    void changeText(XmlNode& node, XmlNode::Text text);
    void insert(XmlNode& parent, size_t index, XmlNode::Ptr child);

    std::unique_ptr<XmlTree> tree_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    std::set<const XmlNode*> changedInStep_;
    std::string nextName_;
    bool isStepOpen_ = false;
    uint64_t revision_ = 0;
};

} // namespace kiln
