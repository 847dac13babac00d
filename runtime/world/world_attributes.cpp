#include "runtime/world/looks.h"
#include "runtime/world/world.h"

namespace kiln {
namespace {

/// In place of a string's first letter.
constexpr uint32_t kOwnTextMark = kNone;

} // namespace

bool hasWord(std::string_view words, std::string_view word) {
    for (size_t start = 0; start < words.size() && !word.empty();) {
        const size_t end = std::min(words.find_first_of(" ,\t\n", start), words.size());
        if (words.substr(start, end - start) == word) return true;
        start = end + 1;
    }
    return false;
}

uint32_t World::findWord(uint32_t type, std::string_view field, size_t size) const {
    return kiln::findWord(level_, type, field, size);
}

std::string_view World::text(const LiveEntity& entity, uint32_t word) const {
    if (entity.values[word] != kOwnTextMark) return level_.text(entity.load<Range>(word));
    const OwnText* own = entity.texts;
    while (own->word != word) own = own->next;
    return own->view();
}

EntityId World::resolve(const LiveEntity& entity, uint32_t stored) const {
    if (stored < level_.entities.size() || stored >= kMaxEntities) return stored;
    return entity.id >= kMaxEntities ? entity.id + stored - entity.source : kNone;
}

uint32_t* World::ownValues(LiveEntity& entity) {
    if (!entity.has(kLiveOwnValues)) {
        const size_t size = size_t{4} * level_.types[entity.type].words;
        entity.values = static_cast<uint32_t*>(std::memcpy(memory_.allocate(size), entity.values, size));
        entity.flags |= kLiveOwnValues;
    }
    return const_cast<uint32_t*>(entity.values);
}

void World::setWords(LiveEntity& entity, uint32_t word, std::span<const uint32_t> words) {
    if (std::equal(words.begin(), words.end(), entity.values + word)) return;
    std::ranges::copy(words, ownValues(entity) + word);
    changed(entity, word);
}

void World::setText(LiveEntity& entity, uint32_t word, std::string_view text) {
    if (text == this->text(entity, word)) return;
    auto* fresh = new (memory_.allocate(sizeof(OwnText) + text.size()))
        OwnText{entity.texts, word, uint32_t(text.size())};
    std::ranges::copy(text, reinterpret_cast<char*>(fresh + 1));
    entity.texts = fresh;
    for (OwnText* before = fresh; before->next != nullptr; before = before->next) {
        if (before->next->word != word) continue;
        OwnText* old = std::exchange(before->next, before->next->next);
        memory_.deallocate(old, sizeof(OwnText) + old->size);
        break;
    }
    ownValues(entity)[word] = kOwnTextMark;
    changed(entity, word);
}

void World::changed(LiveEntity& entity, uint32_t word) {
    if (word == seat_.word || word == wakesRooms_.word || word == alwaysOn_.word) updateRole(entity);
    for (System* system : systems_) system->onChange(entity, word);
}

} // namespace kiln
