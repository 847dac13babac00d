#pragma once

#include "runtime/anim/pose.h"

namespace kiln {

/// Takes a mesh's vertices to model space through one joint. The vertex shader reads these same bytes.
struct PaletteEntry {
    glm::mat3x4 rows; ///< The matrix, transposed.
    glm::quat real;   ///< Its rotation and...
    glm::quat dual;   ///< ...translation, as a dual quaternion.
    glm::vec4 scale;
};
static_assert(sizeof(PaletteEntry) == 6 * sizeof(glm::vec4));

/// How one instance is placed and deformed in one pose. Reusing it keeps its memory.
class Deformation {
public:
    struct Vertex {
        glm::vec3 position;
        glm::vec3 normal;
    };

    explicit Deformation(std::pmr::memory_resource* memory = std::pmr::get_default_resource())
        : palette_(memory), morphWeights_(memory) {}

    void compute(const ModelView& model, const MeshInstance& instance, std::span<const glm::mat4> matrices,
                 std::span<const float> channels);

    /// One entry for each joint of the skin, or a single one for a rigid mesh.
    std::span<const PaletteEntry> palette() const { return palette_; }
    /// One for each of the mesh's targets.
    std::span<const float> morphWeights() const { return morphWeights_; }
    /// Whether the triangles' winding has turned clockwise.
    bool mirrored() const { return mirrored_; }

    /// In model space, as the renderer draws it.
    Vertex vertex(const ModelView& model, const Mesh& mesh, uint32_t index) const;

private:
    std::pmr::vector<PaletteEntry> palette_;
    std::pmr::vector<float> morphWeights_;
    bool mirrored_ = false;
};

inline bool isVisible(const MeshInstance& instance, std::span<const float> channels) {
    return instance.visibility == kNone || channels[instance.visibility] >= 0.5F;
}

/// The box around every vertex of the finest levels in a pose; failing that the joints, or any nodes.
Bounds computePosedBounds(const ModelView& model, const Pose& pose);

} // namespace kiln
