#include "tools/bake/scheduler.h"

#include "tools/common/asset_collector.h"

namespace kiln {

Scheduler::Scheduler(Setup setup, std::vector<Record> lastBake)
    : setup_(std::move(setup)), pool_(setup_.project.root, setup_.cache) {
    for (Record& record : lastBake)
        lastBake_.emplace_hint(lastBake_.end(), record.asset, Record())->second = std::move(record);
}

Job& Scheduler::request(const AssetId& asset) {
    const auto [entry, isNew] = jobs_.try_emplace(asset);
    Job& job = entry->second;
    if (!isNew) return job;
    job.asset = asset;
    job.order = {asset, {}, setup_.converter, setup_.project.settingsFor(asset)};
    if (auto last = lastBake_.extract(asset)) job.candidates.push_back(std::move(last.mapped()));
    if (job.candidates.empty()) job.reason = "it is new, or did not bake last time";
    toCheck_.push_back(&job);
    return job;
}

void Scheduler::convertAgain(Job& job) {
    if (job.state != Job::State::Done) return;
    job.reason = "its entry in the cache was lost or damaged";
    job.source = Job::Source::LastBake;
    job.state = Job::State::Checking;
    job.candidates.clear();
    toCheck_.push_back(&job);
}

void Scheduler::run() {
    while (!toCheck_.empty() || !queue_.empty() || !running_.empty()) {
        for (; !toCheck_.empty(); toCheck_.pop_front()) {
            check(*toCheck_.front());
            dispatch();
        }
        dispatch();
        if (!running_.empty()) listen();
    }
}

void Scheduler::check(Job& job) {
    for (;; job.candidates.pop_back()) {
        if (job.candidates.empty() && job.source == Job::Source::LastBake) {
            job.order.key = Digest::of(
                toArchive(job.order.asset) + toArchive(job.order.converter) + toArchive(job.order.settings) +
                toArchive(setup_.tree.stateOf(std::string(sourceOfAsset(job.asset.name))).content));
            job.source = Job::Source::Cache;
            job.candidates = setup_.cache.records(job.order.key);
            std::erase_if(job.candidates,
                          [&](const Record& record) { return !setup_.cache.holds(record.output); });
            std::ranges::reverse(job.candidates);
        }
        if (job.candidates.empty()) break;
        std::optional<std::string> why = whyStale(job, job.candidates.back());
        if (why->empty()) why = whyUsesAreStale(job, job.candidates.back());
        if (!why) return;
        if (why->empty()) return finish(job, std::move(job.candidates.back()));
        if (job.reason.empty()) job.reason = *why;
    }
    job.state = Job::State::Queued;
    ++queued_;
    queue_.push_back(&job);
    if (!job.waitingWorkers.empty() || !job.waitingJobs.empty()) hurry(job);
}

std::string Scheduler::whyStale(const Job& job, const Record& record) {
    if (record.converter != setup_.converter) return "the converters changed";
    if (record.settings != Digest::of(toArchive(job.order.settings)))
        return "its settings in project.xml changed";
    for (const FileUse& file : record.files) {
        const Digest& content = setup_.tree.stateOf(file.path).content;
        if (content != file.content)
            return fmt::format("{} {}", file.path, content == Digest() ? "is gone" : "changed");
    }
    for (const FileSearch& search : record.searches) {
        const bool isKnown =
            job.source == Job::Source::LastBake && setup_.sameNames && setup_.tree.covers(search);
        if (isKnown || setup_.tree.stillFinds(search)) continue;
        return search.found.empty()
                   ? fmt::format("{} is there now",
                                 (std::filesystem::path(search.folder) / search.written).native())
                   : fmt::format("'{}' no longer leads to {}", search.written, search.found);
    }
    return {};
}

std::optional<std::string> Scheduler::whyUsesAreStale(Job& job, const Record& record) {
    for (const AssetUse& use : record.uses) request(use.asset);
    for (const AssetUse& use : record.uses) {
        Job& used = jobs_.at(use.asset);
        if (used.state != Job::State::Done) {
            used.waitingJobs.push_back(&job);
            return std::nullopt;
        }
        const Output& now = used.record.output;
        if (now.size != use.output.size || (!use.onlySize && now.content != use.output.content))
            return fmt::format("{} {} {}", fileKindName(use.asset.kind), use.asset.name,
                               use.onlySize ? "changed size" : "changed");
    }
    return "";
}

/// The queue may then hold it twice, which dispatch() allows for.
void Scheduler::hurry(Job& job) {
    if (job.state == Job::State::Queued) queue_.push_front(&job);
}

void Scheduler::dispatch() {
    for (; !queue_.empty() && running_.size() - blocked_ < setup_.jobCount; queue_.pop_front()) {
        Job& job = *queue_.front();
        if (job.state != Job::State::Queued) continue;
        // A thousand levels that all wait for one model must not each get a process.
        if (blocked_ >= setup_.jobCount && running_.size() > blocked_ && job.waitingWorkers.empty()) return;
        job.state = Job::State::Running;
        WorkerPool::Worker* worker = pool_.start(job.order);
        running_[worker] = {worker, &job};
    }
}

void Scheduler::listen() {
    auto [speaker, report] = pool_.next();
    const auto [worker, job] = running_.at(speaker);
    if (report.kind == Report::Kind::Needs || report.kind == Report::Kind::NeedsAgain) {
        Job& needed = request(report.record.asset);
        if (report.kind == Report::Kind::NeedsAgain) convertAgain(needed);
        if (needed.state == Job::State::Done) return worker->channel.send(needed.record.output);
        needed.waitingWorkers.push_back(worker);
        ++blocked_;
        return hurry(needed);
    }
    running_.erase(speaker);
    for (auto other = jobs_.begin(); report.kind == Report::Kind::Died && other != jobs_.end(); ++other)
        blocked_ -= std::erase(other->second.waitingWorkers, speaker);
    for (Diagnostic& message : report.record.messages) {
        if (message.place.file.empty()) message.place.file = sourceOfAsset(job->asset.name);
    }
    job->source = Job::Source::Converter;
    addedBytes_ += report.record.output.size + toArchive(report.record).size();
    ++converted_;
    // Files outside the project become known here, for the next bake's sake.
    for (const FileUse& file : report.record.files) setup_.tree.stateOf(file.path);
    finish(*job, std::move(report.record));
}

void Scheduler::finish(Job& job, Record record) {
    job.record = std::move(record);
    job.state = Job::State::Done;
    job.candidates = {};
    for (const AssetId& reference : job.record.references) request(reference);
    for (Job* waiting : std::exchange(job.waitingJobs, {})) toCheck_.push_back(waiting);
    for (WorkerPool::Worker* worker : std::exchange(job.waitingWorkers, {})) {
        worker->channel.send(job.record.output);
        --blocked_;
    }
    if (job.source != Job::Source::LastBake) setup_.onDone(job, converted_, queued_);
}

} // namespace kiln
