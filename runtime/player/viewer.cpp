#include "runtime/player/viewer.h"

#include <fmt/format.h>

namespace kiln {
namespace {

constexpr double kNoticeSeconds = 2;

Panel keyPanel(bool isModel) {
    Panel keys;
    if (isModel) {
        keys.rows = {{"drag", "orbit"},    {"right drag", "pan"}, {"wheel", "zoom"},
                     {"F", "frame"},       {"up, down", "clip"},  {"left, right", "step a frame"},
                     {"space", "pause"},   {"-  +", "speed"},     {"S", "skeleton"},
                     {"A", "attachments"}, {"W", "wireframe"},    {"G", "ground"}};
    }
    keys.rows.insert(keys.rows.end(),
                     {{"L", isModel ? "level of detail" : "mip level"}, {"H", "hide text"}, {"Esc", "quit"}});
    return keys;
}

/// Carries on with the clip of the same name, from the same moment.
void continuePlayback(ModelViewer& from, ModelViewer& to) {
    ClipPlayer& old = from.player();
    const bool showedSavedPose = old.clip() == kNone && !from.model().clips.empty();
    to.player().paused = old.paused;
    to.player().speed = old.speed;
    if (showedSavedPose) to.player().select(kNone, false);
    if (old.clip() == kNone) return;
    const uint32_t clip =
        findByName(to.model().clips, from.model().text(from.model().clips[old.clip()].name));
    if (clip == kNone) return;
    to.player().select(clip, false);
    to.player().seek(old.time());
}

} // namespace

Viewer::Viewer(std::filesystem::path path, std::optional<FileStamp> stamp, AssetFile file,
               const ViewSettings& settings)
    : path_(std::move(path)), stamp_(stamp), settings_(settings) {
    show(std::move(file));
}

void Viewer::show(AssetFile file) {
    std::unique_ptr<ModelViewer> model;
    texture_.reset();
    if (file.chunks().kind() == FileKind::Model) {
        model = std::make_unique<ModelViewer>(*file.model(), settings_);
        if (!model->model().clips.empty()) model->player().select(0, false);
        if (model_) continuePlayback(*model_, *model);
        // A change of units would otherwise leave the camera inside the model, or far from it.
        const auto size = [](const ModelViewer& viewer) {
            return glm::distance(viewer.model().bounds[0].min, viewer.model().bounds[0].max);
        };
        settings_.needsFraming |=
            model_ && (size(*model) > 2 * size(*model_) || size(*model_) > 2 * size(*model));
    } else {
        texture_ = std::make_unique<TexturePreview>(*file.texture());
    }
    model_ = std::move(model);
    file_ = std::move(file);
}

bool Viewer::reloadIfChanged() {
    const std::optional<FileStamp> stamp = FileStamp::of(path_);
    if (stamp == stamp_) return false;
    stamp_ = stamp;
    Result<AssetFile> file = AssetFile::openVerified(path_, MappedFile::Mode::Copy);
    error_ = file ? "" : file.error().message;
    if (file) {
        show(std::move(*file));
        noticeLeft_ = kNoticeSeconds;
        fmt::print("{}: reloaded\n", path_.native());
        std::fflush(stdout);
    } else {
        fmt::print(stderr, "{}: error: {}\n", path_.native(), error_);
    }
    return true;
}

void Viewer::handle(const InputEvent& event, glm::vec2 picture) {
    if (event.key == 'h') settings_.text = !settings_.text;
    if (model_) model_->handle(event, picture);
    if (texture_ && event.key == 'l')
        settings_.level = (settings_.level.value_or(0) + 1) % file_.texture()->info.levelCount;
}

void Viewer::advance(double seconds) {
    noticeLeft_ -= seconds;
    if (model_) model_->player().advance(seconds);
}

void Viewer::draw(const Frame& frame) {
    glm::mat4 worldToClip(1);
    if (model_) worldToClip = model_->draw(frame, renderer_, overlay_, path_.filename());
    if (texture_) drawTexture(frame);
    addMessages(frame.size());
    overlay_.draw(frame, worldToClip);
}

void Viewer::drawTexture(const Frame& frame) {
    const TextureInfo info = file_.texture()->info;
    const uint32_t level = std::min(settings_.level.value_or(0), info.levelCount - 1);
    texture_->draw(frame, level);
    if (!settings_.text) return;
    const std::string facts =
        fmt::format("{}, level {} of 0 to {}, {} × {}", pixelFormatName(info.format), level,
                    info.levelCount - 1, levelExtent(info.width, level), levelExtent(info.height, level));
    Panel{{{"", path_.filename()}, {"", facts, kDimColor}}}.addTo(overlay_, glm::vec2(kPanelMargin));
}

void Viewer::addMessages(glm::vec2 picture) {
    if (showsKeys && settings_.text) {
        const Panel keys = keyPanel(model_ != nullptr);
        keys.addTo(overlay_, {picture.x - keys.size().x - kPanelMargin, kPanelMargin});
    }
    Panel message;
    if (noticeLeft_ > 0) message.rows = {{"", "reloaded", kAccentColor}};
    if (!error_.empty())
        message.rows = {{"", "This is the last good version. On disk now,", kErrorColor}, {"", error_}};
    message.addTo(overlay_, {(picture.x - message.size().x) / 2, picture.y - message.size().y - 60});
}

} // namespace kiln
