#pragma once

#include "tools/modelconv/fbx/rig.h"
#include "tools/modelconv/fbx/takes.h"

namespace kiln::fbx {

/// A document on its way to being a source model. Lengths and axes are still the file's.
struct Scene {
    /// The node for a Model object, or kNone.
    uint32_t nodeOf(const Object* object) const {
        const auto found = nodeIndices.find(object);
        return found != nodeIndices.end() ? found->second : kNone;
    }

    /// Adds a channel whose value is a property's percentage.
    void addWeightChannel(std::string name, const Object& owner, const std::string& property,
                          double percent) {
        inputs.emplace(std::pair(&owner, property), rig->savedValues.size());
        rig->channels.push_back({{rig->savedValues.size()}, 0.01});
        rig->savedValues.emplace_back(percent);
        model.channels.push_back({std::move(name), float(percent / 100)});
    }

    const Document& document;
    const File& file;
    Diagnostics& diagnostics;
    std::vector<Take> takes;
    SourceModel model;
    std::shared_ptr<Rig> rig = std::make_shared<Rig>();
    std::vector<const Object*> nodeObjects;
    std::unordered_map<const Object*, uint32_t> nodeIndices;
    /// Where among the rig's values an object's property goes.
    std::multimap<std::pair<const Object*, std::string>, size_t> inputs;
};

/// What a node is: its NodeAttribute or Geometry objects. In version 6 the Model holds their content itself.
std::vector<const Object*> attributesOf(const Object& node);

// The steps, in order.
void readNodes(Scene& scene);
void readInstances(Scene& scene);
void readAttachments(Scene& scene);
void readClips(Scene& scene);

} // namespace kiln::fbx
