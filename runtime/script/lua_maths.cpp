#include <cstring>

#include "runtime/core/exact_math.h"

// Kiln's copy of Lua calls these in place of the C library. See CMakeLists.txt.
// NOLINTBEGIN(readability-identifier-naming): each is a C function's name after a prefix.
extern "C" {

double kiln_lua_sin(double angle) {
    return kiln::exact::sin(angle);
}
double kiln_lua_cos(double angle) {
    return kiln::exact::cos(angle);
}
double kiln_lua_tan(double angle) {
    return kiln::exact::tan(angle);
}
double kiln_lua_asin(double sine) {
    return kiln::exact::asin(sine);
}
double kiln_lua_acos(double cosine) {
    return kiln::exact::acos(cosine);
}
double kiln_lua_atan2(double y, double x) {
    return kiln::exact::atan2(y, x);
}
double kiln_lua_exp(double power) {
    return kiln::exact::exp(power);
}
double kiln_lua_log(double value) {
    return kiln::exact::log(value);
}
double kiln_lua_log2(double value) {
    return kiln::exact::log(value, 2.0);
}
double kiln_lua_log10(double value) {
    return kiln::exact::log(value, 10.0);
}
double kiln_lua_pow(double base, double power) {
    return kiln::exact::pow(base, power);
}
/// Strings compare by their bytes in every locale.
int kiln_lua_strcoll(const char* first, const char* second) {
    return std::strcmp(first, second);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
