// Where screens lie: in the window, in a player's view, or on an entity.
#include <glm/gtc/matrix_transform.hpp>

#include "runtime/core/transform_math.h"
#include "runtime/ui/interface.h"

namespace kiln {
namespace {

enum SheetRank { kBoardRank, kMarkerRank, kHudRank, kMenuRank, kNoticeRank };

/// In a split window, text would otherwise get too small to read.
constexpr float kLeastShareOfScale = 0.72F;
constexpr float kMarkerMargin = 12;

bool hasSeat(const UiViewport& view, int32_t seat) {
    return (view.seats >> (seat - 1) & 1) != 0;
}

/// Players who share a view each get a column of it.
UiRect columnOf(const UiViewport& view, int32_t seat) {
    const float width = view.rect.size().x / float(std::popcount(view.seats));
    const float left = view.rect.low.x + width * float(std::popcount(view.seats & ((1U << (seat - 1)) - 1)));
    return {{left, view.rect.low.y}, {left + width, view.rect.high.y}};
}

/// From clip space's x, y and w.
glm::mat3 pixelsFromClip(const UiRect& view) {
    const glm::vec2 half = view.size() / 2.0F;
    return {{half.x, 0, 0}, {0, -half.y, 0}, {view.centre(), 1}};
}

glm::mat3 pixelsFromPen(const DrawList::Pen& pen) {
    return {{pen.scale, 0, 0}, {0, pen.scale, 0}, {pen.origin, 1}};
}

/// Where a point shows. With `staysInView`, one that is outside or behind goes to the edge on its side.
std::optional<glm::vec2> placeMarker(const UiViewport& view, glm::vec3 point, bool staysInView) {
    const glm::vec4 clip = view.worldToClip * glm::vec4(point, 1);
    const float outward = std::max({std::abs(clip.x), std::abs(clip.y), 1e-6F});
    if (!staysInView && clip.w * 2 < outward) return std::nullopt;
    const float depth = staysInView ? std::max(clip.w, outward) : clip.w;
    return pixelsFromClip(view.rect) * glm::vec3(clip.x / depth, clip.y / depth, 1);
}

} // namespace

float Interface::scaleFor(const UiRect& area) const {
    const auto fitting = [](glm::vec2 pixels) {
        return std::min(pixels.x / kLeastUnits.x, pixels.y / kLeastUnits.y);
    };
    return std::max(fitting(area.size()), kLeastShareOfScale * fitting(window_));
}

Interface::Sheet& Interface::addSheet(uint32_t shown, int32_t seat, glm::vec2 area) {
    const Shown& source = shown_[shown];
    const ValueScope scope{ui_, host_, {seat, source.open.owner.entity}};
    // All views of a menu share its focus.
    const uint64_t key = source.key << 8 | uint64_t(screenOf(source).takesInput() ? 0 : seat);
    return sheets_.emplace_back(Sheet{shown, layout_.add(screenOf(source), scope, key, area), seat});
}

void Interface::placeFlat(uint32_t shown, int32_t seat, const UiRect& area) {
    if (area.isEmpty()) return;
    const float scale = scaleFor(area);
    Sheet& sheet = addSheet(shown, seat, area.size() / scale);
    const UiLayer layer = screenOf(shown_[shown]).layer;
    sheet.rank = layer == UiLayer::Hud ? kHudRank : layer == UiLayer::Notice ? kNoticeRank : kMenuRank;
    sheet.pen = {area.low, scale, 1, area};
    sheet.toPixels = pixelsFromPen(sheet.pen);
}

void Interface::placeOnEntity(uint32_t shown, int32_t seat, const UiViewport& view, const Transform& place) {
    const UiScreen& screen = screenOf(shown_[shown]);
    const glm::vec3 offset = shown_[shown].open.offset;
    const bool isBoard = screen.metres > 0;
    const glm::vec3 point = place.translation + (isBoard ? place.rotation * offset : offset);
    const float distance = glm::distance(point, view.eye);
    const float nearness = screen.reach > 0 ? glm::clamp((1 - distance / screen.reach) * 8, 0.0F, 1.0F) : 1;
    const std::optional<glm::vec2> pixel = placeMarker(view, point, screen.has(kScreenStaysInView));
    if (nearness == 0 ||
        (isBoard ? glm::dot(view.eye - point, place.rotation * glm::vec3(0, 0, 1)) <= 0 : !pixel))
        return;
    Sheet& sheet = addSheet(shown, seat, {0, 0});
    const UiBox& root = layout_.boxes()[sheet.root];
    const glm::vec2 size = glm::max(root.rect.size(), 1.0F);
    const glm::vec2 anchor = root.widget->placing.anchor.x >= 0 ? root.widget->placing.anchor
                                                                : glm::vec2(0.5F, isBoard ? 0.5F : 1);
    sheet.rank = isBoard ? kBoardRank : kMarkerRank;
    sheet.distance = distance;
    sheet.pen.opacity = nearness;
    if (isBoard) {
        const float metres = screen.metres / size.x;
        const glm::mat4 toClip =
            glm::translate(view.worldToClip * toMatrix({place.rotation, point, {metres, -metres, 1}}),
                           glm::vec3(-size * anchor, 0));
        const auto planar = [&](int column) {
            return glm::vec3(toClip[column].x, toClip[column].y, toClip[column].w);
        };
        sheet.board = {toClip, view.rect, true};
        sheet.toPixels = pixelsFromClip(view.rect) * glm::mat3(planar(0), planar(1), planar(3));
        return;
    }
    const float scale = scaleFor(view.rect);
    glm::vec2 corner = *pixel + (root.widget->placing.offset - size * anchor) * scale;
    if (screen.has(kScreenStaysInView))
        corner = glm::max(glm::min(corner, view.rect.high - (size + kMarkerMargin) * scale),
                          view.rect.low + kMarkerMargin * scale);
    // On whole pixels, so that its parts do not shift against each other as it moves.
    sheet.pen = {glm::round(corner), scale, nearness, view.rect};
    sheet.toPixels = pixelsFromPen(sheet.pen);
}

void Interface::placeInView(uint32_t shown, const UiViewport& view) {
    const ScreenOwner owner = shown_[shown].open.owner;
    if (view.seats == 0 || view.rect.isEmpty() || (owner.seat != 0 && !hasSeat(view, owner.seat))) return;
    if (owner.entity != kNone) {
        if (const std::optional<Transform> place = host_.placeOf(owner.entity))
            placeOnEntity(shown, owner.seat != 0 ? owner.seat : std::countr_zero(view.seats) + 1, view,
                          *place);
        return;
    }
    for (uint32_t seats = view.seats; seats != 0; seats &= seats - 1) {
        const int32_t seat = std::countr_zero(seats) + 1;
        if (owner.seat == 0 || owner.seat == seat) placeFlat(shown, seat, columnOf(view, seat));
    }
}

void Interface::layOut() {
    layout_.clear();
    sheets_.clear();
    for (uint32_t index = 0; index < shown_.size(); ++index) {
        const Shown& shown = shown_[index];
        if (shown.open.owner == ScreenOwner() && !screenOf(shown).has(kScreenForEachPlayer)) {
            placeFlat(index, 0, {{0, 0}, window_});
        } else {
            for (const UiViewport& view : views_) placeInView(index, view);
        }
    }
    std::ranges::sort(sheets_, {},
                      [](const Sheet& sheet) { return std::tuple(sheet.rank, -sheet.distance, sheet.root); });
    const Target under = findUnderPointer(false);
    hovered_ = under.box != nullptr ? under.box->key : 0;
    for (const Sheet& sheet : sheets_) keepFocus(sheet);
}

} // namespace kiln
