#pragma once

#include "tools/editor/asset_picker.h"
#include "tools/editor/file_browser.h"
#include "tools/editor/model/open_file.h"

namespace kiln {

struct Question {
    std::string title;
    std::string text;
    std::vector<std::pair<std::string, std::function<void()>>> answers; ///< Escape takes none.
};

/// What the shell lends to an editor.
struct EditorServices {
    OpenFile& file;
    FileBrowser& browser;
    AssetPicker& picker;
    /// Runs a step. If it throws, the user is told and no work is lost.
    std::function<void(const std::function<void()>&)> attempt;
    /// Shows a line at the bottom for a few seconds.
    std::function<void(std::string)> announce;
    std::function<void(Question)> ask;
    /// Fills the pane with the editor's problems, for one that `listsProblems`.
    std::function<void()> drawProblems;
};

/// The panes for one open document.
class Editor {
public:
    virtual ~Editor() = default;

    /// Fills the window between the menus and the problems. `seconds` have passed since the last call.
    virtual void draw(float seconds) = 0;
    virtual void drawMenus() {}
    /// Whether it must be drawn again even if the user does nothing.
    virtual bool isAnimating() const { return false; }
    /// For times when nothing is drawn. Returns whether there is now something new to draw.
    virtual bool poll() { return false; }
    /// Whether work in the background is to be polled for often.
    virtual bool isWaiting() const { return false; }
    /// While it does, the shell's shortcuts are off.
    virtual bool takesKeyboard() const { return false; }
    virtual bool listsProblems() const { return false; }
    /// The user has clicked a problem there.
    virtual void reveal(const XmlNode::Ptr& node) = 0;

    std::vector<Diagnostic> problems;
};

/// What makes one editor's program.
struct EditorKind {
    struct Template {
        std::string label; ///< "effect".
        std::string content;
        /// If set, it writes what the user has named, and returns the file to open.
        std::function<std::filesystem::path(const std::filesystem::path&)> write;
        std::string extension = ".xml";
    };

    std::string program;
    std::string purpose;
    std::vector<std::string> roots; ///< Of the files that it opens.
    std::vector<Template> templates;
    const char* samples; ///< A folder, from the program's own. May be null.
    std::string help;    ///< Lines of a key or gesture, a tab, and its effect.
    std::function<std::unique_ptr<Editor>(EditorServices)> make;
    std::function<std::unique_ptr<Companions>()> makeCompanions;
};

/// The nodes that the user has picked, with Control and Shift as usual.
class Selection {
public:
    bool has(const XmlNode::Ptr& node) const { return members_.contains(node.get()); }
    const std::vector<XmlNode::Ptr>& nodes() const { return nodes_; }
    /// Grows with each change.
    uint64_t revision() const { return revision_; }

    void set(std::vector<XmlNode::Ptr> nodes);
    /// `rows` are all that are listed, in order.
    void click(const XmlNode::Ptr& node, const std::vector<XmlNode::Ptr>& rows);
    /// Drops those that an undo or a deletion has taken out of the document.
    void prune(const XmlTree& tree);

private:
    std::vector<XmlNode::Ptr> nodes_;
    std::set<const XmlNode*> members_;
    XmlNode::Ptr anchor_;
    uint64_t revision_ = 0;
};

/// `stem`, or that and a number, such that no child of `parent` has it as this attribute.
std::string unusedName(const XmlNode& parent, std::string_view attribute, std::string stem);

} // namespace kiln
