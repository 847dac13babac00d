#include "runtime/player/viewer.h"

#include <fmt/format.h>

#include "runtime/player/effect_viewer.h"
#include "runtime/player/level_viewer.h"
#include "runtime/player/texture_viewer.h"

namespace kiln {
namespace {

constexpr double kNoticeSeconds = 2;

} // namespace

Viewer::Viewer(ContentRequest request, std::unique_ptr<Content> content, ViewSettings settings)
    : request_(std::move(request)), stamp_(content->stamp), settings_(std::move(settings)) {
    if (settings_.quality) renderer_.setQuality(*settings_.quality);
    show(std::move(content));
}

void Viewer::show(std::unique_ptr<Content> content) {
    auto assets = std::make_unique<GpuAssets>(content->finder);
    const ChunkFile& file = content->shown;
    settings_.needsFraming |= content_ && content_->shown.kind() != file.kind();
    if (file.kind() == FileKind::Model) {
        auto model = std::make_unique<ModelViewer>(*ModelView::open(file), *assets, settings_);
        if (modelViewer() != nullptr) model->continueFrom(*modelViewer());
        subject_ = std::move(model);
    } else if (file.kind() == FileKind::Level) {
        subject_ = std::make_unique<LevelViewer>(*LevelView::open(file), *assets, settings_);
    } else if (file.kind() == FileKind::Effect) {
        subject_ = std::make_unique<EffectViewer>(*EffectView::open(file), *assets, settings_);
    } else {
        subject_ = std::make_unique<TextureViewer>(*TextureView::open(file), settings_);
    }
    assets_ = std::move(assets);
    content_ = std::move(content);
}

bool Viewer::reloadIfChanged() {
    const ContentStamp stamp = request_.stamp();
    if (stamp == stamp_) return false;
    stamp_ = stamp;
    Result<std::unique_ptr<Content>> content = Content::open(request_);
    error_ = content ? "" : content.error().message;
    if (content) {
        show(std::move(*content));
        noticeLeft_ = kNoticeSeconds;
        fmt::print("{}: reloaded\n", request_.path.native());
        std::fflush(stdout);
    } else {
        fmt::print(stderr, "{}: error: {}\n", request_.path.native(), error_);
    }
    return true;
}

void Viewer::handle(const InputEvent& event, glm::vec2 picture) {
    if (event.isKey('h')) settings_.text = !settings_.text;
    subject_->handle(event, picture);
}

void Viewer::advance(double seconds) {
    noticeLeft_ -= seconds;
    subject_->advance(seconds);
}

void Viewer::draw(const Frame& frame) {
    const glm::mat4 worldToClip = subject_->draw(frame, renderer_, overlay_, content_->title);
    addMessages(frame.size());
    overlay_.draw(frame, worldToClip);
}

void Viewer::addMessages(glm::vec2 picture) {
    if (showsKeys && settings_.text) {
        Panel keys{subject_->keys()};
        keys.rows.insert(keys.rows.end(), {{"H", "hide text"}, {"Esc", "quit"}});
        keys.addTo(overlay_, {picture.x - keys.size().x - kPanelMargin, kPanelMargin});
    }
    Panel message;
    if (noticeLeft_ > 0) message.rows = {{"", "reloaded", kAccentColor}};
    if (!status())
        message.rows = {{"", "An asset is left out:", kErrorColor}, {"", status().error().message}};
    if (!error_.empty())
        message.rows = {{"", "This is the last good version. On disk now,", kErrorColor}, {"", error_}};
    message.addTo(overlay_, {(picture.x - message.size().x) / 2, picture.y - message.size().y - 60});
}

} // namespace kiln
