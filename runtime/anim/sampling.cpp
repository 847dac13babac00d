#include "runtime/anim/sampling.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "runtime/anim/clip_rows.h"
#include "runtime/anim/reference.h"

namespace kiln {
namespace {

using Float4 = float __attribute__((vector_size(16)));
using Float8 = float __attribute__((vector_size(32)));
using Int8 = int32_t __attribute__((vector_size(32)));
using Uint8 = uint32_t __attribute__((vector_size(32)));

/// What all of a clip's groups need to know about one moment.
struct Moment {
    float time;
    uint32_t row; ///< Within its block.
    const float* blockTimes;
    const std::byte* keys;
};

// The kernels are written once and built for each instruction set, which supplies the two operations that
// the compiler's vector types lack.
namespace baseline {
#define KILN_TARGET
#define KILN_KERNEL __attribute__((always_inline)) inline

KILN_KERNEL Uint8 gather(const void* base, Uint8 byteOffsets) {
    Uint8 values{};
    for (int lane = 0; lane < 8; ++lane) {
        values[lane] = loadUnaligned<uint32_t>(static_cast<const std::byte*>(base) + byteOffsets[lane]);
    }
    return values;
}

KILN_KERNEL Float8 squareRoot(Float8 values) {
    for (int lane = 0; lane < 8; ++lane) values[lane] = std::sqrt(values[lane]);
    return values;
}

#include "runtime/anim/sampling_kernels.inl"
#undef KILN_TARGET
#undef KILN_KERNEL
} // namespace baseline

#ifdef __x86_64__
namespace avx2 {
#define KILN_TARGET __attribute__((target("avx2")))
#define KILN_KERNEL __attribute__((target("avx2"), always_inline)) inline

KILN_KERNEL Uint8 gather(const void* base, Uint8 byteOffsets) {
    return Uint8(_mm256_i32gather_epi32(static_cast<const int*>(base), __m256i(byteOffsets), 1));
}

KILN_KERNEL Float8 squareRoot(Float8 values) {
    return _mm256_sqrt_ps(values);
}

#include "runtime/anim/sampling_kernels.inl"
#undef KILN_TARGET
#undef KILN_KERNEL
} // namespace avx2
#else
namespace avx2 = baseline;
#endif

} // namespace

void sampleClip(const ModelView& model, const Clip& clip, float time, Pose& pose,
                InstructionSet instructions) {
    const std::span<const float> times = slice(model.clipTimes, clip.times);
    time = clampTime(times, time);
    const uint32_t clipRow = findRow(times, time);
    const uint32_t row = clipRow % kSpansPerBlock;
    const Moment moment{time, row, &times[clipRow - row], slice(model.keyBytes, clip.keyBytes).data()};
    setStillValues(model, clip, pose);
    const auto sample = instructions == InstructionSet::Avx2 ? avx2::sampleGroups : baseline::sampleGroups;
    sample(slice(model.trackGroups, clip.groups), blocksAtRow(model, clip, clipRow), moment, pose);
}

void computeModelMatrices(std::span<const Node> nodes, std::span<const Transform> locals,
                          std::span<glm::mat4> matrices, InstructionSet instructions) {
    assert(locals.size() == nodes.size() && matrices.size() == nodes.size());
    const auto compute = instructions == InstructionSet::Avx2 ? avx2::composeNodes : baseline::composeNodes;
    compute(nodes, locals, matrices);
}

} // namespace kiln
