#include "runtime/physics/bullet_scope.h"

#include <dlfcn.h>

#include "runtime/core/exact_math.h"

namespace kiln {
namespace {

thread_local bool isInsideBullet = false;

/// The hook is set before main, since a block must be freed by the allocator that made it.
[[maybe_unused]] const bool kIsHooked = (btAlignedAllocSetCustom(allocateInScope, freeFromScope), true);

template <auto Exact, class... Args>
float exactInsideBullet(const char* name, Args... args) {
    if (isInsideBullet) return Exact(args...);
    static const auto systems = reinterpret_cast<float (*)(Args...)>(dlsym(RTLD_NEXT, name));
    return systems(args...);
}

} // namespace

BulletScope::BulletScope(MemoryPool& pool) : memory_(pool), wasInside_(std::exchange(isInsideBullet, true)) {}

BulletScope::~BulletScope() {
    isInsideBullet = wasInside_;
}

} // namespace kiln

// Bullet is a shared library, so it finds these before the C library's. Other callers are passed on to that.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

float sinf(float angle) noexcept {
    return kiln::exactInsideBullet<kiln::exact::sin<float>>("sinf", angle);
}
float cosf(float angle) noexcept {
    return kiln::exactInsideBullet<kiln::exact::cos<float>>("cosf", angle);
}
void sincosf(float angle, float* sine, float* cosine) noexcept {
    *sine = kiln::exactInsideBullet<kiln::exact::sin<float>>("sinf", angle);
    *cosine = kiln::exactInsideBullet<kiln::exact::cos<float>>("cosf", angle);
}
float asinf(float sine) noexcept {
    return kiln::exactInsideBullet<kiln::exact::asin<float>>("asinf", sine);
}
float acosf(float cosine) noexcept {
    return kiln::exactInsideBullet<kiln::exact::acos<float>>("acosf", cosine);
}
float atan2f(float y, float x) noexcept {
    return kiln::exactInsideBullet<kiln::exact::atan2<float>>("atan2f", y, x);
}
float powf(float base, float power) noexcept {
    return kiln::exactInsideBullet<kiln::exact::pow<float>>("powf", base, power);
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
