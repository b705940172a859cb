#pragma once

#include "process/channels/channel.hpp"
#include "process/channels/file_names.hpp"

namespace puri::run {

/// The input and the answer are files in the run's folder.
class FileChannel final : public Channel {
public:
    /// A `lenient` one also serves a program that uses the standard streams.
    FileChannel(FileNames names, bool lenient) : names_(std::move(names)), lenient_(lenient) {}

    std::unique_ptr<Channel> copy() const override { return std::make_unique<FileChannel>(*this); }
    std::optional<Result> run(Server& server, const Errand& errand) override;
    bool has_files() const override { return true; }

private:
    FileNames names_;
    bool lenient_;
};

} // namespace puri::run
