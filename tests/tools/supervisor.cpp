#include "tools/common/supervisor.h"

#include <sys/mman.h>

#include <csignal>

#include "tests/support/checks.h"

namespace kiln::test {
namespace {

/// The message, or else the exit code.
std::string outcomeOf(const std::function<int()>& job) {
    std::string message;
    const int code =
        runSupervised("model.obj", job, [&](const Diagnostic& death) { message = death.toString(); });
    return message.empty() ? std::to_string(code) : message;
}

} // namespace

TEST_CASE("a decoder that never ends is stopped, and its file is blamed") {
    CHECK_THAT(outcomeOf([] {
                   const ForeignReader reader("skin.png");
                   while (std::clock() < 11 * CLOCKS_PER_SEC) continue;
                   return 0;
               }),
               Contains("skin.png: error: reading it did not finish in time"));
}

TEST_CASE("a decoder gets 2 GB, and 200 times the size of its file") {
    constexpr size_t kMegabyte = 1 << 20;
    const auto reserve = [](size_t megabytes) {
        return outcomeOf([=] {
            ForeignReader reader("skin.png");
            reader.allow(kMegabyte);
            return int(mmap(nullptr, megabytes * kMegabyte, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) ==
                       MAP_FAILED);
        });
    };
    CHECK(reserve(2240) == "0");
    CHECK(reserve(2256) == "1");
}

TEST_CASE("a death is blamed on the decoder's file while one is at work, and else on the input") {
    CHECK_THAT(outcomeOf([] {
                   const ForeignReader reader("skin.png");
                   return std::raise(SIGKILL);
               }),
               Contains("skin.png: error: reading it crashed the decoder"));
    CHECK_THAT(outcomeOf([] { return std::raise(SIGKILL); }),
               Contains("model.obj") && Contains("if memory ran out"));
}

} // namespace kiln::test
