#include "formats/sound_view.h"

#include <algorithm>

namespace kiln {
namespace {

bool hasPossibleShape(const SoundInfo& info) {
    return info.encoding <= SoundEncoding::Opus && info.channelCount > 0 &&
           info.channelCount <= kMaxSoundChannels && info.sampleRate >= kMinSampleRate &&
           info.sampleRate <= kMaxSampleRate && info.frameCount > 0 &&
           info.frameCount <= info.sampleRate * kMaxSoundSeconds;
}

bool hasPossibleLoop(const SoundInfo& info) {
    if (!info.loops()) return info.loopStart == 0 && info.seamFrames == 0;
    return info.loopStart < info.loopEnd && info.loopEnd <= info.frameCount;
}

bool suitsEncoding(const SoundInfo& info) {
    if (info.encoding == SoundEncoding::Pcm16) return info.leadIn == 0 && info.seamFrames == 0;
    return info.sampleRate == kOpusRate && info.leadIn <= kOpusRate &&
           info.seamFrames <= std::min(kMaxSeamFrames, info.leadIn + info.loopStart) &&
           (!info.loops() || info.loopEnd - info.loopStart >= kMinOpusLoopFrames);
}

bool holdsEveryFrame(const SoundView& sound) {
    const SoundInfo& info = sound.info;
    if (info.encoding == SoundEncoding::Pcm16) {
        return sound.samples.size() == size_t(info.frameCount) * info.channelCount && sound.seekTable.empty();
    }
    return size_t(sound.packetCount()) * kOpusPacketFrames >= info.leadIn + info.frameCount &&
           sound.seekTable.front() == 0 && sound.seekTable.back() == sound.packets.size() &&
           sound.samples.empty();
}

} // namespace

Result<SoundView> SoundView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::Sound);
    const auto infos = reader.read(kSoundInfoChunk);
    SoundView view;
    view.samples = reader.read(kPcmChunk);
    view.seekTable = reader.read(kSeekChunk);
    view.packets = reader.read(kOpusChunk);
    if (!reader.status()) return reader.status().error();
    if (infos.size() != 1 || !hasPossibleShape(infos[0]) || !hasPossibleLoop(infos[0]) ||
        !suitsEncoding(infos[0])) {
        return damagedFile("the sound's description is wrong");
    }
    view.info = infos[0];
    if (!holdsEveryFrame(view)) return damagedFile("the sound's samples do not match its length");
    return view;
}

Result<SoundBankView> SoundBankView::open(const ChunkFile& file) {
    ChunkReader reader(file, FileKind::SoundBank);
    const auto strings = reader.read(kStringChunk);
    const SoundBankView view{reader.read(kCategoryChunk),  reader.read(kCueChunk),
                             reader.read(kVariationChunk), reader.read(kAssetChunk),
                             reader.read(kAssetDataChunk), {strings.data(), strings.size()}};
    if (!reader.status()) return reader.status().error();
    return view;
}

const Cue* SoundBankView::findCue(uint64_t nameHash) const {
    const auto cue =
        std::ranges::lower_bound(cues, nameHash, {}, [](const Cue& each) { return each.name.hash; });
    return cue != cues.end() && cue->name.hash == nameHash ? &*cue : nullptr;
}

Result<SoundView> SoundBankView::embeddedSound(const AssetEntry& sound) const {
    const Result<ChunkFile> file = openEmbedded(sound, soundData);
    return file ? SoundView::open(*file) : file.error();
}

} // namespace kiln
