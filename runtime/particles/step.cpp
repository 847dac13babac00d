#include "runtime/particles/step.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace kiln {
namespace {

/// For each set of lanes, as bits, those lanes in order.
constexpr auto kPackedLanes = [] {
    std::array<std::array<uint8_t, 8>, 256> table{};
    for (uint32_t lanes = 0; lanes < table.size(); ++lanes) {
        for (uint32_t lane = 0, next = 0; lane < 8; ++lane) {
            if (lanes >> lane & 1) table[lanes][next++] = uint8_t(lane);
        }
    }
    return table;
}();

// The kernels are written once and built for each instruction set, which supplies its vectors and the
// operations that the compiler's vector types lack.
namespace baseline {
#define KILN_TARGET
#define KILN_KERNEL __attribute__((always_inline)) inline

constexpr uint32_t kWidth = 4;
using Floats = float __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(16)));

KILN_KERNEL Floats squareRoot(Floats values) {
#ifdef __x86_64__
    return _mm_sqrt_ps(values);
#else
    return Floats{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
#endif
}

KILN_KERNEL uint32_t laneBits(Ints mask) {
#ifdef __x86_64__
    return uint32_t(_mm_movemask_ps(Floats(mask)));
#else
    return uint32_t((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

KILN_KERNEL Floats packLanes(Floats values, uint32_t lanes) {
    const std::array<uint8_t, 8>& order = kPackedLanes[lanes];
    return Floats{values[order[0]], values[order[1]], values[order[2]], values[order[3]]};
}

/// table[at] and table[at + 1] for each lane.
KILN_KERNEL void gatherPairs(const float* table, Ints at, Floats& first, Floats& second) {
    first = Floats{table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
    second = Floats{table[at[0] + 1], table[at[1] + 1], table[at[2] + 1], table[at[3] + 1]};
}

#include "runtime/particles/step_kernels.inl"
#undef KILN_TARGET
#undef KILN_KERNEL
} // namespace baseline

#ifdef __x86_64__
namespace avx2 {
#define KILN_TARGET __attribute__((target("avx2")))
#define KILN_KERNEL __attribute__((target("avx2"), always_inline)) inline

constexpr uint32_t kWidth = 8;
using Floats = float __attribute__((vector_size(32)));
using Ints = int32_t __attribute__((vector_size(32)));

KILN_KERNEL Floats squareRoot(Floats values) {
    return _mm256_sqrt_ps(values);
}

KILN_KERNEL uint32_t laneBits(Ints mask) {
    return uint32_t(_mm256_movemask_ps(Floats(mask)));
}

KILN_KERNEL Floats packLanes(Floats values, uint32_t lanes) {
    return _mm256_permutevar8x32_ps(values, _mm256_cvtepu8_epi32(_mm_loadu_si64(&kPackedLanes[lanes])));
}

KILN_KERNEL __m128 twoPairs(const float* first, const float* second) {
    return _mm_loadh_pi(_mm_castsi128_ps(_mm_loadu_si64(first)), reinterpret_cast<const __m64*>(second));
}

/// Eight loads of a pair are quicker than two gather instructions.
KILN_KERNEL void gatherPairs(const float* table, Ints at, Floats& first, Floats& second) {
    const __m256 even =
        _mm256_set_m128(twoPairs(table + at[4], table + at[5]), twoPairs(table + at[0], table + at[1]));
    const __m256 odd =
        _mm256_set_m128(twoPairs(table + at[6], table + at[7]), twoPairs(table + at[2], table + at[3]));
    first = _mm256_shuffle_ps(even, odd, 0x88);
    second = _mm256_shuffle_ps(even, odd, 0xdd);
}

#include "runtime/particles/step_kernels.inl"
#undef KILN_TARGET
#undef KILN_KERNEL
} // namespace avx2

namespace avx512 {
#define KILN_TARGET __attribute__((target("avx512f,avx512dq")))
#define KILN_KERNEL __attribute__((target("avx512f,avx512dq"), always_inline)) inline

constexpr uint32_t kWidth = 16;
using Floats = float __attribute__((vector_size(64)));
using Ints = int32_t __attribute__((vector_size(64)));

KILN_KERNEL Floats squareRoot(Floats values) {
    return _mm512_maskz_sqrt_ps(0xffff, values);
}

KILN_KERNEL uint32_t laneBits(Ints mask) {
    return _mm512_movepi32_mask(__m512i(mask));
}

KILN_KERNEL Floats packLanes(Floats values, uint32_t lanes) {
    return _mm512_mask_compress_ps(values, __mmask16(lanes), values);
}

/// The table is small enough to be picked from in four registers.
KILN_KERNEL Floats pickFrom64(const float* table, Ints at) {
    const Floats low =
        _mm512_permutex2var_ps(_mm512_loadu_ps(table), __m512i(at), _mm512_loadu_ps(table + 16));
    const Floats high =
        _mm512_permutex2var_ps(_mm512_loadu_ps(table + 32), __m512i(at), _mm512_loadu_ps(table + 48));
    return at < 32 ? low : high;
}

KILN_KERNEL void gatherPairs(const float* table, Ints at, Floats& first, Floats& second) {
    static_assert(kLifeSamples == 65);
    first = pickFrom64(table, at);
    second = pickFrom64(table + 1, at);
}

#include "runtime/particles/step_kernels.inl"
#undef KILN_TARGET
#undef KILN_KERNEL
} // namespace avx512
#else
namespace avx2 = baseline;
#endif

} // namespace

StepFunction stepFunctionFor(InstructionSet instructions) {
    return instructions == InstructionSet::Avx2 ? avx2::stepParticles : baseline::stepParticles;
}

StepFunction fastestStepFunction() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512dq")) return avx512::stepParticles;
#endif
    return stepFunctionFor(bestInstructionSet());
}

} // namespace kiln
