#include "tests/sound/sound_folder.h"

#include "formats/verify.h"
#include "tests/support/source_models.h"
#include "tools/chunkdump/sound.h"
#include "tools/common/text.h"

namespace kiln::test {

BakedSound::BakedSound(const std::string& content, const std::string& settings, const std::string& name) {
    const ScratchFolder folder;
    if (!settings.empty()) folder.write(name + ".xml", "<sound " + settings + "/>");
    Conversion conversion;
    bytes = convertSound(folder.write(name, content), {KILN_SOUND_FONT}, conversion);
    messages = messagesOf(conversion.diagnostics);
    warningCount = conversion.diagnostics.warningCount();
    const ChunkFile file = orThrow(ChunkFile::open(bytes), name);
    orThrow(verify(file), name);
    static_cast<SoundView&>(*this) = *SoundView::open(file);
}

std::vector<float> BakedSound::playOnce() const {
    SoundStream stream(*this);
    stream.setLooping(false);
    std::vector<float> frames(size_t(info.frameCount + 1) * info.channelCount);
    frames.resize(stream.read(frames) * info.channelCount);
    return frames;
}

std::vector<float> BakedSound::play(size_t frames) const {
    std::vector<float> played(frames * info.channelCount);
    REQUIRE(SoundStream(*this).read(played) == frames);
    return played;
}

DecodedWav BakedSound::exported() const {
    return decodeWav(std::string(asText(exportWav(*ChunkFile::open(bytes), {}, "sound"))));
}

std::string refusal(const ScratchFolder& folder, const std::string& arguments) {
    const CommandResult result = folder.run("soundconv -o refused " + arguments);
    INFO(arguments + "\n" + result.err);
    CHECK(result.exitCode == 1);
    CHECK_THAT(result.err,
               Catch::Matchers::Matches("([^\n:]+(:[0-9]+)?: (error|warning): [^\n]+; [^\n]+\n)+"));
    CHECK_THAT(result.err, !Contains("crashed") && !Contains("in time") && !Contains("conversion stopped"));
    CHECK(!folder.has("refused"));
    return result.err;
}

std::vector<float> channelOf(Samples samples, size_t channel, size_t channelCount) {
    std::vector<float> one;
    for (size_t at = channel; at < samples.size(); at += channelCount) one.push_back(samples[at]);
    return one;
}

double rms(Samples samples) {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return std::sqrt(sum / double(samples.size()));
}

double relativeError(Samples got, Samples wanted) {
    REQUIRE(got.size() == wanted.size());
    std::vector<float> difference(got.size());
    std::ranges::transform(got, wanted, difference.begin(), std::minus());
    return rms(difference) / rms(wanted);
}

double sharpestBend(Samples mono) {
    float bend = 0;
    for (size_t at = 2; at < mono.size(); ++at) {
        bend = std::max(bend, std::abs(mono[at] - 2 * mono[at - 1] + mono[at - 2]));
    }
    return bend;
}

} // namespace kiln::test
