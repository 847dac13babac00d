#include "runtime/net/input_queue.h"

namespace kiln::net {
namespace {

constexpr size_t kMostWaitingInputs = 90;

bool pressTheSame(const Actions& one, const Actions& other) {
    for (uint32_t value = 0; value < kMaxActionValues; ++value) {
        if (one.isDown(value) != other.isDown(value)) return false;
    }
    return true;
}

} // namespace

void InputQueue::add(const Inputs& inputs) {
    for (uint32_t index = 0; index < inputs.actions.size(); ++index) {
        if (inputs.first + index < next_) continue;
        next_ = inputs.first + index + 1;
        waiting_.push_back(inputs.actions[index]);
        if (waiting_.size() > kMostWaitingInputs && !shorten()) waiting_.pop_front();
    }
}

bool InputQueue::shorten() {
    const auto same = std::ranges::adjacent_find(waiting_, pressTheSame);
    if (same == waiting_.end()) return false;
    waiting_.erase(same);
    return true;
}

const Actions& InputQueue::take() {
    if (!waiting_.empty()) {
        held_ = waiting_.front();
        waiting_.pop_front();
    }
    for (uint32_t surplus = slack_.surplus(1, uint32_t(waiting_.size())); surplus > 0; --surplus) shorten();
    return held_;
}

void InputQueue::skipToNewest() {
    if (!waiting_.empty()) held_ = waiting_.back();
    waiting_.clear();
}

} // namespace kiln::net
