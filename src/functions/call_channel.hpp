#pragma once

#include "functions/call.hpp"
#include "functions/caller.hpp"
#include "process/channels/channel.hpp"

namespace puri::functions {

/// Turns each input into calls of a source's function or class, and the result into an output.
class CallChannel final : public run::Channel {
public:
    CallChannel(const Caller& caller, const run::Code& code, Binding binding);

    const Binding& binding() const { return binding_; }

    std::unique_ptr<Channel> copy() const override { return std::make_unique<CallChannel>(*this); }
    std::optional<run::Result> run(run::Server& server, const run::Errand& errand) override;
    std::string call_for(std::string_view input) const override;
    bool shares_process() const override { return binding_.target->is_from_leetcode(); }
    std::string after_calls(std::span<const std::string> earlier, std::string_view input) const override;

private:
    /// What gives the lengths of the lists in the answer, where the program cannot tell them.
    std::string lengths_for(const Call& call, std::string_view expected) const;

    const Caller& caller_;
    Binding binding_;
    std::optional<std::size_t> rebound_line_;
};

/// Null unless `channel` makes calls.
std::shared_ptr<const Binding> binding_of(const std::shared_ptr<const run::Channel>& channel);

} // namespace puri::functions
