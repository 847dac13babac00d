#pragma once

#include "tools/editor/model/form_values.h"

// A control for each type of value. Each is given the value as written, and returns the new text when the
// user changes it. They fill the width that is left.
namespace kiln {

struct WidgetSetup {
    const ClassSet& classes;
    /// What an entity, path or mailbox field, or a string, could name. May be unset.
    std::function<std::vector<std::string>(const SourceField&)> choices;
    /// If set, an entity, path or mailbox field has a button that calls it with the control's name.
    std::function<void(const SourceField&, const std::string&)> pick;
};

/// `name` marks the control, with the number of the part if there are several: "position 1".
std::optional<std::string> drawValue(const WidgetSetup& setup, const SourceField& field,
                                     const std::string& name, const std::string& text);

std::optional<std::string> drawCurve(const ClassSet& classes, const SourceField& field,
                                     const std::string& name, const std::string& text);
std::optional<std::string> drawGradient(const ClassSet& classes, const std::string& name,
                                        const std::string& text);

/// In sRGB.
glm::vec4 colorOfText(const ClassSet& classes, std::string_view text);
std::string formatColor(glm::vec4 color);

} // namespace kiln
