#include "runtime/world/views.h"

#include "runtime/world/snapshot.h"

namespace kiln {
namespace {

constexpr uint32_t kSplitSection = fourCc("SPLT");
constexpr uint32_t kInsetSection = fourCc("INST");
constexpr uint32_t kOrdersSection = fourCc("ORDR");

Ramp readRamp(PlainReader& in) {
    const auto ramp = in.floats<Ramp>();
    return in.require(ramp.stepsLeft <= ramp.steps) ? ramp : Ramp();
}

} // namespace

void Ramp::head(glm::vec4 target, float seconds) {
    const auto count = float(seconds > 0 ? stepsIn(seconds) : 0);
    *this = {at(1), target, count, count};
}

Views::Views(World& world) : System(fourCc("VIEW")), world_(world) {
    for (uint32_t kind = 0; kind < std::size(kSplitKindNames); ++kind) {
        if (world.setting<uint32_t>("splitScreen") == enumNumber(kSplitKindNames[kind]))
            split = bakedSplit_ = SplitKind(kind);
    }
}

void Views::step() {
    if (!isChanged_) return;
    for (ViewOrders& orders : orders_) {
        for (Ramp* ramp : {&orders.tint, &orders.fade, &orders.shake})
            ramp->stepsLeft = std::max(ramp->stepsLeft - 1, 0.0F);
    }
}

void Views::saveShared(PlainWriter& out) {
    if (split != bakedSplit_) out.section(kSplitSection, [&] { out.write(split); });
    for (uint32_t corner = 0; corner < insets.size(); ++corner) {
        if (insets[corner] != kNone)
            out.section(kInsetSection, [&] { out.write(corner, savedId(world_, insets[corner])); });
    }
    if (!isChanged_) return;
    out.section(kOrdersSection, [&] {
        for (const ViewOrders& orders : orders_)
            out.write(savedId(world_, orders.camera), orders.blendSeconds, orders.tint, orders.fade,
                      orders.shake);
    });
}

void Views::loadShared(PlainReader& in) {
    in.eachSection([&](uint32_t tag, PlainReader& section) {
        if (tag == kSplitSection) {
            const auto kind = section.read<uint32_t>();
            if (section.require(kind < std::size(kSplitKindNames))) split = SplitKind(kind);
        } else if (tag == kInsetSection) {
            const auto corner = section.read<uint32_t>();
            if (section.require(corner < insets.size())) insets[corner] = readSavedId(world_, section);
        } else if (tag == kOrdersSection) {
            for (ViewOrders& orders : change(0))
                orders = {readSavedId(world_, section), section.floats<float>(), readRamp(section),
                          readRamp(section), readRamp(section)};
        }
    });
}

} // namespace kiln
