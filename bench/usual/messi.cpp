// The usual program: the descent over GMP, holding two lengths at a time.
#include <gmpxx.h>

#include <iostream>
#include <string>

int main() {
    mpz_class position;
    std::cin >> position;
    mpz_class left = 5; // The lengths of messi(depth - 1) and messi(depth).
    mpz_class whole = 13;
    long depth = 2;
    for (; whole < position; ++depth) {
        left += whole;
        ++left;
        left.swap(whole);
    }
    const auto step_down = [&] {
        whole -= left;
        --whole;
        left.swap(whole);
        --depth;
    };
    while (depth > 2 && position != 0) {
        if (position > left) {
            position -= left;
            --position;
            step_down();
        }
        step_down();
    }
    const char character = position == 0 ? ' ' : std::string("Messi Gimossi")[position.get_ui() - 1];
    std::cout << (character == ' ' ? "Messi Messi Gimossi" : std::string{character}) << '\n';
}
