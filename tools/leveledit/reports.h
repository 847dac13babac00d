#pragma once

#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// A meter for each room, of what it needs against its budget.
void drawRoomMeters(Workbench& bench);

/// What a merge has left to decide.
class ConflictList {
public:
    explicit ConflictList(Workbench& bench) : bench_(bench) {}

    /// It looks again only after the file is read, or while there are any.
    size_t count();
    void draw();

private:
    Workbench& bench_;
    std::vector<XmlNode::Ptr> conflicts_;
    uint64_t seenCatalog_ = 0;
    uint64_t seenScene_ = 0;
    bool hasHadAny_ = false;
};

/// Selects and frames what an element belongs to.
void revealElement(Workbench& bench, const XmlNode& node);

} // namespace kiln::leveledit
