#include "runtime/net/seat_tokens.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>

#include "runtime/core/mapped_file.h"
#include "runtime/core/staged_file.h"
#include "runtime/game/game_files.h"

namespace kiln::net {

Result<Token> makeToken() {
    Token token;
    if (getentropy(token.data(), token.size()) == 0) return token;
    return Error{fmt::format("the system gives no random numbers: {}", std::strerror(errno))};
}

bool isSameSecret(Bytes one, Bytes other) {
    size_t difference = one.size() ^ other.size();
    for (size_t at = 0; at < one.size() && !other.empty(); ++at)
        difference |= size_t(one[at] ^ other[at % other.size()]);
    return difference == 0;
}

std::filesystem::path tokenFile(const std::filesystem::path& folder, std::string_view host,
                                std::string_view name) {
    return folder / "tokens" / (folderNameOf(fmt::format("{} {}", name, host)) + ".token");
}

Token readToken(const std::filesystem::path& file) {
    const Result<MappedFile> mapping = MappedFile::open(file, MappedFile::Mode::Copy);
    return mapping && mapping->bytes().size() == sizeof(Token) ? loadUnaligned<Token>(mapping->bytes().data())
                                                               : Token();
}

Status writeToken(const std::filesystem::path& file, const Token& token) {
    std::error_code failed;
    std::filesystem::create_directories(file.parent_path(), failed);
    if (!failed) std::filesystem::permissions(file.parent_path(), std::filesystem::perms::owner_all, failed);
    return failed ? Error{failed.message()} : writeFileAtomically(file, std::as_bytes(std::span(token)));
}

} // namespace kiln::net
