#include "manual/manual.hpp"
#include "text/files.hpp"

#include <cstdio>

int main() {
    using namespace puri;
    try {
        write_new_file("puri.1", manual::man_page(Lang::en));
        write_new_file("puri.ko.1", manual::man_page(Lang::ko));
        write_new_file("puri.bash", manual::bash_completion());
        write_new_file("_puri", manual::zsh_completion());
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
