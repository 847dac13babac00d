#pragma once

#include "tools/modelconv/settings/model_settings.h"

namespace kiln {

/// Reads the model in another file.
using ModelLoader = std::function<SourceModel(const std::string& path)>;

/// Reports every setting that does not fit the model, and then throws.
void applySettings(SourceModel& model, const ModelSettings& settings, const ModelLoader& load,
                   Conversion& conversion);

// Its parts.
void applyScaleAndAxes(SourceModel& model, const ModelSettings& settings);
void applyClipSettings(SourceModel& model, const ModelSettings& settings, const ModelLoader& load,
                       Conversion& conversion);

/// Calls `apply` for each, so that one mistake does not hide the next.
template <class Settings, class Apply>
void applyEach(const std::vector<Settings>& all, Diagnostics& diagnostics, Apply apply) {
    for (const Settings& each : all) {
        try {
            apply(each);
        } catch (const InputError& error) {
            diagnostics.add(error);
        }
    }
}

} // namespace kiln
