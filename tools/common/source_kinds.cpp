#include "tools/common/source_kinds.h"

#include "runtime/core/mapped_file.h"
#include "tools/common/text.h"
#include "tools/common/xml_document.h"

namespace kiln {

std::optional<FileKind> kindOfExtension(const std::string& extension) {
    constexpr std::pair<FileKind, std::string_view> kExtensions[] = {
        {FileKind::Model, " .fbx .gltf .glb .obj .dae .x .3ds .ply .stl "},
        {FileKind::Texture, " .png .jpg .jpeg .tga .bmp .psd "},
        {FileKind::Script, " .lua "},
        {FileKind::Sound,
         " .wav .wave .aif .aiff .aifc .flac .ogg .oga .opus .mp2 .mp3 .pcm .mod .s3m .xm .it .mptm .mid "
         ".midi .rmi "}};
    for (const auto& [kind, list] : kExtensions) {
        if (list.find(fmt::format(" {} ", extension)) != std::string_view::npos) return kind;
    }
    return std::nullopt;
}

std::optional<FileKind> kindOfXmlRoot(std::string_view root) {
    for (const FileKind kind : {FileKind::Level, FileKind::SoundBank, FileKind::Effect, FileKind::Input,
                                FileKind::Brain, FileKind::Ui, FileKind::Classes}) {
        if (fileKindName(kind) == root) return kind;
    }
    return std::nullopt;
}

std::optional<FileKind> kindOfSourceFile(const std::filesystem::path& path) {
    const std::string extension = lowercase(path.extension().native());
    if (extension != ".xml") return kindOfExtension(extension);
    const Result<MappedFile> file = MappedFile::open(path);
    return file ? kindOfXmlRoot(peekXmlRoot(file->bytes())) : std::nullopt;
}

} // namespace kiln
