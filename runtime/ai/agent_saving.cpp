#include "runtime/ai/agent_saving.h"

#include "runtime/world/snapshot.h"

namespace kiln {
namespace {

struct FieldWriter {
    template <class... Fields>
    void operator()(const Fields&... fields) {
        (write(fields), ...);
    }
    void write(const EntityLink& link) { out.write(savedId(world, link.id)); }
    void write(const auto& value) { out.write(value); }

    const World& world;
    PlainWriter& out;
};

struct FieldReader {
    template <class... Fields>
    void operator()(Fields&... fields) {
        (read(fields), ...);
    }
    void read(EntityLink& link) { link.id = readSavedId(world, in); }
    void read(bool& flag) { flag = in.flag(); }
    void read(uint32_t& number) { number = in.read<uint32_t>(); }
    void read(uint64_t& number) { number = in.read<uint64_t>(); }
    void read(float& number) { number = in.floats<float>(); }
    void read(glm::vec3& vector) { vector = in.floats<glm::vec3>(); }
    void read(Travel::Gait& gait) { gait = std::min(in.read<Travel::Gait>(), Travel::Gait::Steer); }
    void read(WayEnd& end) { end = std::min(in.read<WayEnd>(), WayEnd::CutShort); }

    const World& world;
    PlainReader& in;
};

/// Changes with nearly any edit that renumbers polygons.
uint64_t navigationStamp(const World& world) {
    return world.level().navBytes.size();
}

void loadWays(Travel& travel, PlainReader& in) {
    Corridor& corridor = travel.corridor;
    corridor.position = in.floats<glm::vec3>();
    corridor.end = in.floats<glm::vec3>();
    corridor.count = std::min(in.read<uint32_t>(), Corridor::kMostPolygons);
    for (uint32_t& polygon : std::span(corridor.polygons).first(corridor.count))
        polygon = in.read<uint32_t>();
    travel.airWay.count = std::min(in.read<uint32_t>(), uint32_t(travel.airWay.corners.size()));
    for (glm::vec3& corner : std::span(travel.airWay.corners).first(travel.airWay.count))
        corner = in.floats<glm::vec3>();
}

} // namespace

void saveAgent(const World& world, Agent& agent, PlainWriter& out) {
    FieldWriter writer{world, out};
    agent.eachField(writer);
    const Corridor& corridor = agent.travel.corridor;
    const AirWay& airWay = agent.travel.airWay;
    out.write(navigationStamp(world), corridor.position, corridor.end, corridor.count);
    for (const uint32_t polygon : std::span(corridor.polygons).first(corridor.count)) out.write(polygon);
    out.write(airWay.count);
    for (const glm::vec3 corner : std::span(airWay.corners).first(airWay.count)) out.write(corner);
    if (agent.mind) agent.mind->save(out);
}

void loadAgent(const World& world, Agent& agent, const NavMesh* mesh, PlainReader& in) {
    FieldReader reader{world, in};
    agent.eachField(reader);
    Travel& travel = agent.travel;
    const bool isSameGround = in.read<uint64_t>() == navigationStamp(world);
    loadWays(travel, in);
    const auto isKnown = [&](uint32_t polygon) { return mesh != nullptr && mesh->has(polygon); };
    if (!isSameGround ||
        !std::ranges::all_of(std::span(travel.corridor.polygons).first(travel.corridor.count), isKnown) ||
        (agent.traits.flies && travel.hasWay && travel.corner >= travel.airWay.count))
        travel.forgetPlace();
    if (agent.mind && in.hasMore()) agent.mind->load(in);
}

} // namespace kiln
