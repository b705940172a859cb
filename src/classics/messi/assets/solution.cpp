#include <iostream>
#include <string>
#include <vector>

int main() {
    long long position = 0; // From 1.
    std::cin >> position;

    // length[n] is the length of messi(n).
    std::vector<long long> length = {0, 5, 13};
    int depth = 2;
    for (; length[depth] < position; ++depth) length.push_back(length[depth] + 1 + length[depth - 1]);

    while (depth > 2 && position != length[depth - 1] + 1) {
        if (position <= length[depth - 1]) {
            depth -= 1;
        } else {
            position -= length[depth - 1] + 1;
            depth -= 2;
        }
    }

    // Stopping early means the space between two parts. messi(1) is the start of messi(2).
    const std::string base = "Messi Gimossi";
    const char character = depth > 2 ? ' ' : base[position - 1];
    if (character == ' ')
        std::cout << "Messi Messi Gimossi\n";
    else
        std::cout << character << '\n';
}
