#include "runtime/game/split_screen.h"

namespace kiln {
namespace {

/// Views merge well inside the distance at which they part, so standing on the line cannot make them flicker.
constexpr float kMergeShare = 0.7F;

/// Things keep their size as a view gives way, less a little so that a small view still shows enough.
float fieldOfViewIn(glm::vec4 area, float whole) {
    const glm::vec2 size(area.z - area.x, area.w - area.y);
    const float zoom = std::max(std::sqrt(size.x * size.y), 0.5F);
    return 2 * std::atan(std::tan(whole / 2) * size.y / zoom);
}

} // namespace

SplitScreen::SplitScreen(const Game& game, uint32_t players, int32_t firstSeat)
    : game_(game),
      splitDistance_(game.world.setting("splitDistance", 10.0F)),
      insetRigs_(std::size(kCornerNames), CameraRig(game, firstSeat)) {
    for (uint32_t index = 0; index < std::clamp(players, 1U, kMost); ++index)
        players_.push_back({CameraRig(game, firstSeat + int32_t(index))});
}

bool SplitScreen::staysWith(const Player& one, const Player& other, bool wasNear) const {
    const CameraChoice& choice = one.choice;
    if (game_.views.split == SplitKind::Shared || choice.matches(other.choice)) return true;
    if (game_.views.split != SplitKind::Dynamic) return false;
    // A player with nothing to follow has no use for a view.
    if (!other.choice.place && choice.camera == other.choice.camera) return &one == players_.data();
    return choice.camera == other.choice.camera && !choice.is("firstPerson") && choice.place &&
           glm::distance(choice.place->translation, other.choice.place->translation) <
               splitDistance_ * (wasNear || isFirst_ ? 1 : kMergeShare);
}

void SplitScreen::findGroups() {
    for (uint32_t index = 0; index < players_.size(); ++index) {
        Player& player = players_[index];
        player.leader = index;
        for (uint32_t earlier = 0; earlier < index; ++earlier) {
            player.isNear[earlier] = staysWith(players_[earlier], player, player.isNear[earlier]);
            if (!player.isNear[earlier]) continue;
            const uint32_t kept = std::min(player.leader, players_[earlier].leader);
            const uint32_t dropped = std::max(player.leader, players_[earlier].leader);
            for (Player& member : std::span(players_).first(index + 1))
                member.leader = member.leader == dropped ? kept : member.leader;
        }
    }
}

void SplitScreen::layOut(float seconds) {
    std::array<uint32_t, kMost> parents{};
    for (uint32_t index = 0; index < players_.size(); ++index) parents[index] = players_[index].leader;
    findGroups();
    const SplitKind kind = game_.views.split;
    if (kind == SplitKind::SideBySide || kind == SplitKind::Stacked)
        layout_.arrange(kind == SplitKind::Stacked);
    for (uint32_t index = 1; index < players_.size(); ++index) {
        const Player& player = players_[index];
        const Player& parent = players_[parents[index]];
        if (player.leader == index && kind == SplitKind::Dynamic) {
            glm::vec3 seen(-1, 0, 0);
            if (player.choice.place && parent.choice.place)
                seen = glm::conjugate(parent.camera.rotation) *
                       (player.choice.place->translation - parent.choice.place->translation);
            // A camera's +X is its left, and what is further ahead is higher in the picture.
            layout_.place(index, parents[index], {-seen.x, -seen.y - seen.z});
        }
        layout_.slide(index, player.leader == index, seconds);
    }
}

Company SplitScreen::companyOf(uint32_t index, float seconds) {
    Player& player = players_[index];
    std::array<glm::vec3, kMost>& offsets = player.offsets;
    Company company;
    float total = 1;
    for (uint32_t other = 0; other < players_.size(); ++other) {
        const std::optional<Transform>& place = players_[other].choice.place;
        const bool isCompany = other != index && players_[other].leader == index && place &&
                               player.choice.place && !player.choice.is("firstPerson");
        float& share = player.shares[other];
        share = std::clamp(share + (isCompany ? seconds : -seconds) / SplitLayout::kSlideSeconds, 0.0F, 1.0F);
        // One who has left, perhaps by teleport, must not drag the camera along.
        if (isCompany) offsets[other] = place->translation - player.choice.place->translation;
        company.offset += offsets[other] * glm::smoothstep(0.0F, 1.0F, share);
        total += glm::smoothstep(0.0F, 1.0F, share);
    }
    company.offset /= total;
    company.radius = glm::length(company.offset);
    for (uint32_t other = 0; other < players_.size(); ++other)
        company.radius = std::max(company.radius, glm::distance(offsets[other], company.offset) *
                                                      glm::smoothstep(0.0F, 1.0F, player.shares[other]));
    return company;
}

void SplitScreen::update(float seconds, float share, std::span<glm::vec2> looks) {
    for (Player& player : players_) player.choice = player.rig.choose(share);
    if (isFirst_) {
        glm::vec2 look = looks[0];
        players_[0].camera = CameraRig(players_[0].rig).update(0, share, look);
    }
    // A level starts with its views in place.
    const float sliding = isFirst_ ? SplitLayout::kSlideSeconds : seconds;
    layOut(sliding);
    for (uint32_t index = 0; index < players_.size() && !isFirst_; ++index) {
        const Player& player = players_[index];
        if (player.leader != index) looks[player.leader] += looks[index] - player.lastLook;
    }
    paneCount_ = 0;
    for (uint32_t index = 0; index < players_.size(); ++index) {
        Player& player = players_[index];
        looks[index].y = std::clamp(looks[index].y, -1.5F, 1.5F);
        player.camera = player.rig.update(seconds, share, looks[index], companyOf(index, sliding));
        player.lastLook = looks[index] = looks[player.leader];
        if (!layout_.shows(index)) continue;
        Pane& pane = panes_[paneCount_++] = {layout_.areaOf(index), player.camera};
        pane.camera.fieldOfView = fieldOfViewIn(pane.area, player.camera.fieldOfView);
        for (uint32_t member = 0; member < players_.size(); ++member)
            pane.seats |= uint32_t(players_[member].leader == index) << member;
    }
    addInsets(seconds, share);
    isFirst_ = false;
}

void SplitScreen::addInsets(float seconds, float share) {
    constexpr float kSize = 0.26F;
    constexpr glm::vec2 kMargin(0.015F, 0.027F);
    for (uint32_t corner = 0; corner < insetRigs_.size(); ++corner) {
        const LiveEntity* watched = game_.world.findKnown(game_.views.insets[corner]);
        if (watched == nullptr || watched->has(kLiveDead))
            watched = game_.cameras.chooseInset(kCornerNames[corner]);
        if (watched == nullptr) continue;
        insetRigs_[corner].watch(watched->id);
        glm::vec2 look(0);
        const glm::vec2 start = glm::mix(kMargin, 1.0F - kMargin - kSize, glm::vec2(corner % 2, corner >> 1));
        panes_[paneCount_++] = {
            {start, start + kSize}, insetRigs_[corner].update(seconds, share, look), 0, true};
    }
}

} // namespace kiln
