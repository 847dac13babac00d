#pragma once

#include "tools/common/conversion.h"
#include "tools/modelconv/source/source_model.h"

namespace kiln {

struct RootMotionAxes {
    bool any() const { return moves != glm::bvec3(false) || turns; }

    glm::bvec3 moves{false};
    bool turns = false;
};

struct EventSettings {
    Place place;
    std::string name;
    double frame = 0;
};

struct ClipSettings {
    Place place;
    std::string name;
    std::optional<std::string> file;
    std::optional<std::string> take;
    std::optional<double> firstFrame;
    std::optional<double> lastFrame;
    bool loops = false;
    bool keepsProportions = false;
    RootMotionAxes rootMotion;
    std::optional<std::string> rootJoint;
    std::vector<EventSettings> events;
};

struct SocketSettings {
    Place place;
    std::string name;
    std::string joint;
    glm::vec3 position{0};
    glm::vec3 degrees{0};
};

struct BudgetSettings {
    Place place;
    std::optional<std::string> mesh;
    std::vector<double> triangles;
};

struct MaterialSettings {
    Place place;
    std::string name;
    std::optional<AlphaMode> alpha;
    std::optional<double> cutoff;
    std::optional<bool> doubleSided;
    std::optional<bool> vertexColors;
};

/// What the artist and animator add to a model, in a file that a new export does not touch.
struct ModelSettings {
    std::string file; ///< Empty if there is none.
    float scale = 1;
    bool zIsUp = false;
    bool keepsOtherTakes = true;
    std::optional<int64_t> maxTextureSize;
    std::optional<std::string> textureFolder;
    std::vector<ClipSettings> clips;
    std::vector<SocketSettings> sockets;
    std::vector<BudgetSettings> budgets;
    std::vector<MaterialSettings> materials;
};

/// Reports every mistake in the file to `diagnostics`.
ModelSettings readModelSettings(Bytes content, const std::string& file, Diagnostics& diagnostics);

} // namespace kiln
