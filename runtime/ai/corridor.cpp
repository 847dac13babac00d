#include "runtime/ai/corridor.h"

namespace kiln {

void Corridor::standAt(const NavPlace& place) {
    polygons[0] = place.polygon;
    count = place ? 1 : 0;
    position = end = place.point;
}

WayEnd Corridor::takeWay(NavMesh& mesh, const NavPlace& from) {
    standAt(from);
    // Straying from the way adds polygons at the front.
    const FoundWay way = mesh.finishSearch(std::span(polygons).first(kMostPolygons - 16));
    count = way.polygonCount;
    end = way.last.point;
    return way.end;
}

bool Corridor::takeStraightWay(const NavMesh& mesh, glm::vec3 goal) {
    std::array<uint32_t, 24> crossed;
    // Where there is cheaper ground than this, it may be worth a detour.
    const size_t length = mesh.crossStraight(place(), goal, 1, crossed);
    if (length == 0) return false;
    replaceFront(count, std::span(crossed).first(length));
    end = goal;
    return true;
}

void Corridor::replaceFront(size_t dropped, std::span<const uint32_t> added) {
    const size_t kept = std::min(count - dropped, kMostPolygons - added.size());
    std::memmove(polygons.data() + added.size(), polygons.data() + dropped, kept * sizeof(uint32_t));
    std::ranges::copy(added, polygons.begin());
    count = uint32_t(added.size() + kept);
}

bool Corridor::follow(const NavMesh& mesh, glm::vec3 feet) {
    if (count == 0) return false;
    std::array<uint32_t, 16> visited;
    int length = 0;
    glm::vec3 reached = position;
    if (dtStatusFailed(mesh.query().moveAlongSurface(polygons[0], &position.x, &feet.x,
                                                     &mesh.filter(kNavGround), &reached.x, visited.data(),
                                                     &length, int(visited.size()))) ||
        length == 0)
        return false;
    if (length > 1) {
        // The way now runs back over what was visited, to the farthest polygon that both have.
        const std::span back = std::span(visited).first(size_t(length));
        std::ranges::reverse(back);
        size_t common = count - 1;
        while (std::ranges::find(back, polygons[common]) == back.end()) --common;
        replaceFront(common, {back.begin(), std::ranges::find(back, polygons[common])});
    }
    // Finding the true height is slow, so it is done only when the two have drifted apart.
    reached.y = position.y;
    const Walker& walker = mesh.walker();
    position = reached;
    if (std::abs(feet.y - reached.y) > walker.step) {
        reached.y = feet.y;
        mesh.query().closestPointOnPoly(polygons[0], &reached.x, &position.x, nullptr);
    }
    return flatDistance(position, feet) < walker.radius * 3 && std::abs(feet.y - position.y) < walker.height;
}

Corridor::Corners Corridor::corners(const NavMesh& mesh, float passed) const {
    std::array<glm::vec3, 5> points;
    std::array<unsigned char, 5> kinds;
    int found = 0;
    mesh.query().findStraightPath(&position.x, &end.x, polygons.data(), int(count), &points[0].x,
                                  kinds.data(), nullptr, &found, int(points.size()));
    Corners next;
    for (size_t index = 0; index < size_t(found) && next.count < next.points.size(); ++index) {
        const bool isLink = (kinds[index] & DT_STRAIGHTPATH_OFFMESH_CONNECTION) != 0;
        const bool isEnd = (kinds[index] & DT_STRAIGHTPATH_END) != 0;
        if (next.count == 0) {
            if (!isLink && !isEnd && (index == 0 || flatDistance(points[index], position) < passed)) continue;
            next.firstIsLink = isLink;
            next.firstIsEnd = isEnd;
        }
        next.points[next.count++] = points[index];
        if (isLink) break;
    }
    return next;
}

void Corridor::shorten(const NavMesh& mesh) {
    const Corners next = corners(mesh, 0.01F);
    if (next.count < 2) return;
    constexpr float kFarthest = 40;
    const float distance = flatDistance(position, next.points[1]);
    std::array<uint32_t, 24> crossed;
    size_t length = distance < kFarthest
                        ? mesh.crossStraight(place(), next.points[1], mesh.costOf(polygons[0]), crossed)
                        : 0;
    for (; length > 1; --length) {
        const std::span own = std::span(polygons).first(count);
        const auto common = std::ranges::find(own, crossed[length - 1]);
        if (common == own.end()) continue;
        // The turn may lead onto a road that is worth it.
        const auto isCheaper = [&](uint32_t polygon) {
            return mesh.costOf(polygon) < mesh.costOf(polygons[0]);
        };
        if (std::none_of(own.begin(), common, isCheaper))
            replaceFront(size_t(common - own.begin()), std::span(crossed).first(length - 1));
        return;
    }
}

Crossing Corridor::enterLink(const NavMesh& mesh) {
    for (uint32_t index = 1; index + 1 < count; ++index) {
        Crossing crossing;
        if (dtStatusFailed(mesh.mesh().getOffMeshConnectionPolyEndPoints(polygons[index - 1], polygons[index],
                                                                         &crossing.from.x, &crossing.to.x)))
            continue;
        unsigned short flags = 0;
        mesh.mesh().getPolyFlags(polygons[index], &flags);
        crossing.kind = flags & (kNavJump | kNavLadder);
        replaceFront(index + 1, {});
        position = crossing.to;
        return crossing;
    }
    return {};
}

float Corridor::distanceLeft(const Corners& next) const {
    float sum = 0;
    glm::vec3 at = position;
    for (const glm::vec3 corner : std::span(next.points).first(next.count))
        sum += flatDistance(std::exchange(at, corner), corner);
    return sum + glm::distance(at, end);
}

} // namespace kiln
