#include "tools/chunkdump/sound.h"

#include <algorithm>
#include <cstring>

#include "runtime/audio/samples.h"
#include "runtime/audio/sound_stream.h"
#include "tools/common/text.h"

namespace kiln {
namespace {

/// 0.8F as 0.8, where widening it would print 0.800000011920929.
double asWritten(float value) {
    return *parseNumber(fmt::format("{}", value));
}

Json describeInterval(Interval interval) {
    return {asWritten(interval.least), asWritten(interval.most)};
}

Json describeSamples(const SoundView& sound) {
    const SoundInfo& info = sound.info;
    Json json{{"encoding", soundEncodingName(info.encoding)},
              {"channels", info.channelCount},
              {"sampleRate", info.sampleRate},
              {"frames", info.frameCount},
              {"seconds", info.seconds()}};
    if (info.loops()) json["loop"] = {{"start", info.loopStart}, {"end", info.loopEnd}};
    if (const size_t packets = sound.packetCount(); packets > 0) {
        json["packets"] = packets;
        json["bitsPerSecond"] = sound.packets.size() * 8 * kOpusRate / (packets * kOpusPacketFrames);
    }
    return json;
}

Json describeCue(const SoundBankView& bank, const Cue& cue) {
    Json json{{"name", bank.text(cue.name)},
              {"category", bank.text(bank.categories[cue.category].name)},
              {"priority", cue.priority},
              {"volume", describeInterval(cue.volume)},
              {"pitch", describeInterval(cue.pitch)}};
    if (cue.flags & kCuePositional) json["distance"] = describeInterval(cue.distance);
    if (cue.maxVoices > 0) json["maxVoices"] = cue.maxVoices;
    json["order"] = kVariationOrderNames[size_t(cue.order)];
    for (const CueVariation& variation : slice(bank.variations, cue.variations)) {
        json["variations"].push_back({{"sound", bank.text(bank.sounds[variation.sound].name)},
                                      {"weight", asWritten(variation.weight)}});
    }
    return json;
}

Json describeBank(const SoundBankView& bank) {
    Json json{{"categories", Json::array()}, {"cues", Json::array()}, {"sounds", Json::array()}};
    for (const SoundCategory& category : bank.categories) {
        json["categories"].push_back(
            {{"name", bank.text(category.name)}, {"volume", asWritten(category.volume)}});
    }
    std::vector<Cue> cues(bank.cues.begin(), bank.cues.end());
    std::ranges::sort(cues, {}, [&](const Cue& cue) { return bank.text(cue.name); });
    for (const Cue& cue : cues) json["cues"].push_back(describeCue(bank, cue));
    for (const AssetEntry& sound : bank.sounds) {
        Json entry{{"name", bank.text(sound.name)}, {"embedded", sound.embedded()}};
        if (sound.embedded()) entry.update(describeSamples(*bank.embeddedSound(sound)));
        json["sounds"].push_back(entry);
    }
    return json;
}

const AssetEntry& pickFromBank(const SoundBankView& bank, const std::optional<std::string>& name,
                               const std::string& fileName) {
    if (bank.sounds.empty()) throw InputError({fileName}, "this bank has no sounds; add a cue to its source");
    if (!name && bank.sounds.size() == 1) return bank.sounds[0];
    if (const Cue* cue = name ? bank.findCue(hashName(*name)) : nullptr) {
        return bank.sounds[bank.variations[cue->variations.first].sound];
    }
    std::vector<std::string> names;
    for (const Cue& cue : bank.cues) names.emplace_back(bank.text(cue.name));
    std::ranges::sort(names);
    for (const AssetEntry& sound : bank.sounds) {
        if (name == bank.text(sound.name)) return sound;
        names.emplace_back(bank.text(sound.name));
    }
    if (!name) {
        throw InputError({fileName}, "this bank has {}; add --sound with one of {}",
                         counted(bank.sounds.size(), "sound"), listNames(names));
    }
    throw InputError({fileName}, "it has no cue or sound named '{}'; {}", *name, suggest(*name, names));
}

SoundView pickSound(const ChunkFile& file, const std::optional<std::string>& name,
                    const std::string& fileName) {
    if (file.kind() == FileKind::SoundBank) {
        const SoundBankView bank = orThrow(SoundBankView::open(file), fileName);
        return orThrow(bank.embeddedSound(pickFromBank(bank, name, fileName)), fileName);
    }
    const SoundView sound = orThrow(SoundView::open(file), fileName);
    if (name) throw InputError({fileName}, "this is one sound, not a bank; leave out --sound");
    return sound;
}

template <class... Fields>
void appendFields(ByteVector& wav, const Fields&... fields) {
    (appendAligned(wav, std::as_bytes(std::span(&fields, 1)), 1), ...);
}

void appendFormatChunk(ByteVector& wav, const SoundInfo& info) {
    const bool extensible = info.channelCount > 2;
    const uint32_t frameBytes = info.channelCount * 2;
    appendFields(wav, fourCc("fmt "), extensible ? 40U : 16U, uint16_t(extensible ? 0xfffe : 1),
                 uint16_t(info.channelCount), info.sampleRate, info.sampleRate * frameBytes,
                 uint16_t(frameBytes), uint16_t(16));
    if (!extensible) return;
    constexpr uint32_t kPcmGuid[] = {0x00000001, 0x00100000, 0xaa000080, 0x719b3800};
    appendFields(wav, uint16_t(22), uint16_t(16), speakerMask(info.channelCount), kPcmGuid);
}

void appendLoopChunk(ByteVector& wav, const SoundInfo& info) {
    constexpr uint32_t kMiddleC = 60;
    const uint32_t sampler[] = {0, 0, 1'000'000'000 / info.sampleRate, kMiddleC, 0, 0, 0, 1, 0};
    // WAV names the loop's last frame, not the one after it.
    const uint32_t loop[] = {0, 0, info.loopStart, info.loopEnd - 1, 0, 0};
    appendFields(wav, fourCc("smpl"), uint32_t(sizeof sampler + sizeof loop), sampler, loop);
}

std::vector<float> readFrames(SoundStream& stream, size_t count) {
    std::vector<float> samples(count * stream.info().channelCount);
    stream.read(samples);
    return samples;
}

void appendSamples(ByteVector& wav, std::span<const float> samples) {
    std::vector<int16_t> rounded(samples.size());
    std::ranges::transform(samples, rounded.begin(), toPcm16);
    appendAligned(wav, std::as_bytes(std::span(rounded)), 1);
}

void appendFrames(ByteVector& wav, SoundStream& stream, size_t count) {
    constexpr size_t kBlockFrames = 1 << 14;
    for (size_t done = 0; done < count; done += kBlockFrames) {
        appendSamples(wav, readFrames(stream, std::min(kBlockFrames, count - done)));
    }
}

/// The loop ends as it does when it turns, so that the file loops cleanly in any player. What follows the
/// loop then has to fade in from the loop's start.
void appendLoopedFrames(ByteVector& wav, SoundStream& stream) {
    const SoundInfo& info = stream.info();
    appendFrames(wav, stream, info.loopEnd);
    const uint32_t fadeFrames = std::min(info.seamFrames, info.frameCount - info.loopEnd);
    std::vector<float> fade = readFrames(stream, fadeFrames);
    stream.seek(info.loopEnd);
    crossfade(fade, readFrames(stream, fadeFrames), info.channelCount, fade);
    appendSamples(wav, fade);
    appendFrames(wav, stream, info.frameCount - stream.position());
}

} // namespace

Json describeSound(const ChunkFile& file) {
    return file.kind() == FileKind::SoundBank ? describeBank(*SoundBankView::open(file))
                                              : describeSamples(*SoundView::open(file));
}

ByteVector exportWav(const ChunkFile& file, const std::optional<std::string>& cueOrSound,
                     const std::string& fileName) {
    constexpr size_t kRoomForHeaders = 256;
    SoundStream stream(pickSound(file, cueOrSound, fileName));
    const SoundInfo& info = stream.info();
    const size_t dataBytes = size_t(info.frameCount) * info.channelCount * 2;
    if (dataBytes + kRoomForHeaders > UINT32_MAX) {
        throw InputError({fileName}, "it is too long for a WAV file; split its source");
    }
    ByteVector wav;
    wav.reserve(dataBytes + kRoomForHeaders);
    appendFields(wav, fourCc("RIFF"), 0U, fourCc("WAVE"));
    appendFormatChunk(wav, info);
    appendFields(wav, fourCc("data"), uint32_t(dataBytes));
    if (info.loops()) {
        appendLoopedFrames(wav, stream);
        appendLoopChunk(wav, info);
    } else {
        appendFrames(wav, stream, info.frameCount);
    }
    if (stream.damaged()) orThrow(Status(damagedFile("an Opus packet does not decode")), fileName);
    const auto riffBytes = uint32_t(wav.size() - 8);
    std::memcpy(&wav[4], &riffBytes, sizeof riffBytes);
    return wav;
}

} // namespace kiln
