#pragma once

#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// The level's things as a tree, by layer.
class Outliner {
public:
    explicit Outliner(Workbench& bench) : bench_(bench) {}

    void draw();

private:
    struct Row {
        explicit Row(std::string layer) : label(std::move(layer)) {}
        Row(std::string text, Thing what, int level, bool opens)
            : label(std::move(text)), thing(std::move(what)), depth(level), hasChildren(opens) {}

        std::string label;
        Thing thing; ///< With no node, it is a layer's heading.
        int depth = 0;
        bool hasChildren = true;
    };

    void listRows();
    void addTree(const Item& item, int depth, std::set<const Item*>& listed);
    std::string kindOf(const Thing& thing) const;
    void revealSelection();
    void drawRow(size_t index);
    void drawSwitches(const std::string& entry, const std::string& label);
    void clickRow(size_t index);
    void takeDrop(const Row& row);

    Workbench& bench_;
    std::string search_;
    std::vector<Row> rows_;
    std::set<std::string> flipped_; ///< Entities that are open, and layers that are closed.
    uint64_t listedRevision_ = 0;
    uint64_t seenSelection_ = 0;
    size_t anchor_ = 0;
};

} // namespace kiln::leveledit
