#pragma once

#include <deque>

#include "runtime/net/messages.h"
#include "runtime/net/slack.h"

namespace kiln::net {

/// One guest's actions on their way into the host's steps.
class InputQueue {
public:
    /// Leaves out those that it has had.
    void add(const Inputs& inputs);
    /// Once a step. If nothing has come, what the player held is held on.
    const Actions& take();
    /// While the game stands still, presses must not pile up.
    void skipToNewest();
    /// How many of the guest's have been used or passed over.
    uint32_t taken() const { return next_ - uint32_t(waiting_.size()); }

private:
    /// Leaves out one step's, but no press or release.
    bool shorten();

    std::deque<Actions> waiting_;
    Actions held_;
    uint32_t next_ = 0;
    Slack slack_;
};

} // namespace kiln::net
