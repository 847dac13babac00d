#pragma once

#include <optional>

#include "runtime/anim/skinning.h"
#include "runtime/render/texture_buffer.h"

namespace kiln {

struct GpuModel;

/// A model in one pose, which can be drawn in any number of places. Posing it again keeps its memory.
class Figure {
public:
    /// A mesh that shows in this pose.
    struct Piece {
        const MeshInstance* instance;
        const Mesh* mesh;
        glm::mat4 toModel; ///< Of a skinned one, by its first joint.
        glm::vec3 centre;  ///< This and the next three are in the model's space.
        float radius;
        float scale;
        glm::vec3 lodOrigin;
        int firstJoint;
        int firstShape;
        bool isMirrored;
    };

    /// `matrices` lead from each node to the model's space. `gpu` must outlive the pose.
    void pose(const GpuModel& gpu, std::span<const glm::mat4> matrices, std::span<const float> channels);
    void pose(const GpuModel& gpu, const Pose& pose);

    const GpuModel& gpu() const { return *gpu_; }
    std::span<const Piece> pieces() const { return pieces_; }
    /// Its joints and blend shapes, if it has any.
    void bindDeformation(int unit) const {
        if (buffer_) buffer_->bind(unit);
    }

private:
    void addPiece(const MeshInstance& instance, std::span<const glm::mat4> matrices);

    const GpuModel* gpu_ = nullptr;
    std::vector<Piece> pieces_;
    std::vector<glm::mat4> matrices_;
    std::vector<glm::vec4> texels_;
    Deformation deformation_;
    std::optional<TextureBuffer> buffer_;
};

} // namespace kiln
