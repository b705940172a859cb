#include "text/settings.hpp"

#include "text/environment.hpp"

namespace puri {

fs::path settings_file() {
    return user_folder("XDG_CONFIG_HOME", ".config") / "settings.yaml";
}

Yaml read_settings(const fs::path& file) {
    constexpr std::int64_t format_version = 1;
    if (std::error_code absent; !fs::exists(file, absent)) return {};
    Yaml settings = Yaml::read(file);
    if (const Yaml& version = settings["version"]; version && version.integer(1, 1'000'000) > format_version)
        throw version.error(say("these settings are for a newer puri", "더 새로운 puri를 위한 설정 파일입니다"));
    settings.allow_keys({"version", "languages", "archive", "template"});
    return settings;
}

} // namespace puri
