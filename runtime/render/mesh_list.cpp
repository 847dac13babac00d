#include "runtime/render/mesh_list.h"

#include <bit>
#include <numeric>

#include "runtime/core/transform_math.h"

namespace kiln {
namespace {

constexpr size_t kFewestSlots = 256;
/// As in shaders/mesh.frag.
constexpr float kDissolveDistance = 8;

size_t hashOf(const MeshList::State& state) {
    const uint64_t mixed = (uintptr_t(state.piece) * 31 + uintptr_t(state.part)) * 31 + state.texture;
    return mixed * 0x9e3779b97f4a7c15 >> 32;
}

/// What costs most to change comes first: the shader, and then the texture.
auto costsOf(const MeshList::State& state) {
    const Material& material = *state.material;
    const uint32_t map = material.maps[kColorMap].texture;
    const GLuint own = map != kNone ? state.figure->gpu().textures[map] : 0;
    return std::tuple(state.stage, material.alphaMode, state.piece->mesh->flags, material.flags, state.sways,
                      state.glows, state.mirrors, state.isTiled, state.texture != 0 ? state.texture : own);
}

} // namespace

void MeshList::begin(const PassSight& sight, SceneItems* gathered) {
    sight_ = sight;
    items = gathered;
    states_.clear();
    slots_.assign(std::max(slots_.size(), kFewestSlots), kNone);
    entries_.clear();
    added_.clear();
    triangles_ = 0;
}

uint32_t MeshList::intern(const State& state) {
    const auto slotFor = [&](const State& wanted) -> uint32_t& {
        size_t at = hashOf(wanted) & (slots_.size() - 1);
        while (slots_[at] != kNone && states_[slots_[at]] != wanted) at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    };
    if (const uint32_t known = slotFor(state); known != kNone) return known;
    if (states_.size() * 2 >= slots_.size()) {
        slots_.assign(slots_.size() * 2, kNone);
        for (uint32_t index = 0; index < states_.size(); ++index) slotFor(states_[index]) = index;
    }
    states_.push_back(state);
    return slotFor(state) = uint32_t(states_.size() - 1);
}

void MeshList::add(const Figure& figure, const glm::mat4& toWorld, const Look& look) {
    if (look.tint.a <= 0 || (sight_.isForShadows && (!look.castsShadow || look.tint.a < 1))) return;
    for (const Figure::Piece& piece : figure.pieces()) {
        const MeshInstance& instance = *piece.instance;
        if (instance.lodGroup != kNone) {
            const float distance = glm::distance(sight_.mainEye, transformPoint(toWorld, piece.lodOrigin));
            if (look.level ? instance.lodLevel != *look.level
                           : distance < instance.nearDistance || distance >= instance.farDistance)
                continue;
        }
        addPiece(figure, piece, toWorld, look);
    }
}

void MeshList::addPiece(const Figure& figure, const Figure::Piece& piece, const glm::mat4& toWorld,
                        const Look& look) {
    const GpuModel& gpu = figure.gpu();
    const ModelView& model = gpu.model;
    const float scale = largestScale(toWorld);
    const float distance = glm::distance(sight_.mainEye, transformPoint(toWorld, piece.centre));
    if (!std::isfinite(distance)) return;
    const float allowed = (distance - piece.radius * scale) * sight_.pixelAngle * sight_.errorPixels;
    const std::span<const MeshLod> lods = slice(model.lods, piece.mesh->lods);
    size_t chosen =
        piece.instance->lodGroup != kNone ? 0 : std::min<size_t>(look.level.value_or(0), lods.size() - 1);
    while (!look.level && chosen + 1 < lods.size() && lods[chosen + 1].error * piece.scale * scale < allowed)
        ++chosen;

    const glm::mat4 matrix = piece.mesh->flags & kMeshSkinned ? toWorld : toWorld * piece.toModel;
    const float size = look.tileSize > 0 ? look.tileSize : model.bounds[0].max.y * scale;
    added_.push_back(
        {glm::transpose(glm::mat4x3(matrix)), look.tint, {look.sway, look.glow, look.mirror, size}});
    const bool isMirrored = piece.isMirrored != kiln::isMirrored(toWorld);
    const bool isSeen = !sight_.isForShadows;
    const bool dissolves = items != nullptr && look.sway > 0 && model.bounds[0].max.y >= kTreeHeight &&
                           distance < piece.radius * scale + kDissolveDistance;
    const Stage solid = look.takesDecals || !isSeen ? Stage::UnderDecals : Stage::OverDecals;
    for (const MeshPart& part : slice(model.parts, lods[chosen].parts)) {
        const Material& material = model.materials[model.slots[piece.instance->materials.first + part.slot]];
        const bool isBlended = material.alphaMode == AlphaMode::Blend || look.tint.a < 1;
        if (isBlended && !isSeen) continue;
        const bool swaps = !gpu.hasColorMaps || material.maps[kColorMap].texture != kNone;
        const State state{&figure,
                          &piece,
                          &part,
                          &material,
                          swaps ? look.texture : 0,
                          isBlended ? Stage::Blended : solid,
                          isMirrored,
                          look.sway > 0,
                          isSeen && look.glow > 0,
                          isSeen && look.mirror > 0,
                          look.tileSize > 0,
                          dissolves};
        entries_.push_back({std::bit_cast<uint32_t>(distance), intern(state), uint32_t(added_.size() - 1)});
        triangles_ += part.indices.count / 3;
    }
}

void MeshList::sort() {
    byState_.resize(states_.size());
    std::iota(byState_.begin(), byState_.end(), 0);
    std::ranges::sort(byState_, {},
                      [&](uint32_t index) { return std::pair(costsOf(states_[index]), index); });
    ranks_.resize(states_.size());
    for (uint32_t rank = 0; rank < byState_.size(); ++rank) ranks_[byState_[rank]] = rank;
    // Solid copies go from near to far, so that fewer pixels are shaded twice. Blended ones must go the other
    // way.
    for (Entry& entry : entries_) {
        const uint64_t rank = ranks_[entry.state];
        entry.order = states_[entry.state].stage == Stage::Blended ? ~entry.order << 32 | rank
                                                                   : rank << 32 | entry.order;
    }
    std::ranges::sort(entries_, {}, &Entry::order);
    sorted_.clear();
    draws_.clear();
    for (const Entry& entry : entries_) {
        if (draws_.empty() || draws_.back().state != &states_[entry.state])
            draws_.push_back({&states_[entry.state], {uint32_t(sorted_.size()), 0}});
        ++draws_.back().instances.count;
        sorted_.push_back(added_[entry.instance]);
    }
}

} // namespace kiln
