#pragma once

#include "process/channels/channel.hpp"
#include "spec/spec.hpp"

namespace puri::judge {

/// Turns each input into the arguments of the function of `source`, and its result into an output.
/// `names` are those of the arguments, in the order of the parameters.
std::shared_ptr<const run::Channel> call_channel(const run::Source& source, const spec::Spec& spec,
                                                 const std::vector<std::string>& names, bool is_reference);

} // namespace puri::judge
