#pragma once

#include "tools/editor/property_sheet.h"
#include "tools/leveledit/workbench.h"

namespace kiln::leveledit {

/// The values of what is selected, or else of the level.
class Inspector {
public:
    explicit Inspector(Workbench& bench)
        : bench_(bench), scene_(bench.scene), sheet_(bench.services.file, bench.services.picker) {}

    void draw();

    bool wantsToRename = false;

private:
    void drawIdentity();
    void drawLayer();
    void drawLevel();
    void drawBoxes();
    void drawPath();
    void drawLap(const Patrols::Walk& walk);
    void drawPoints(bool isTimed);
    void drawEntities();
    void drawEntityActions();
    void buildForms();
    WidgetSetup setup();
    std::vector<std::string> choicesFor(const SourceField& field) const;

    Workbench& bench_;
    Scene& scene_;
    PropertySheet sheet_;
    /// The selection of the frame before, so that text that is left by a click elsewhere goes where it was
    /// typed.
    std::vector<Thing> shown_;
    uint64_t shownRevision_ = 0;
    std::pair<uint64_t, uint64_t> formsFor_; ///< The scene's and the selection's revisions.
    std::vector<FormObject> values_;
    std::vector<FormObject> places_;
    uint32_t commonType_ = kNone;
    XmlNode* settings_ = nullptr;
    XmlNode* grid_ = nullptr;
    uint64_t searchedRevision_ = 0;
};

} // namespace kiln::leveledit
