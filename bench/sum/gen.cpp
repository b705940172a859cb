#include <cstdlib>
#include <iostream>
#include <random>

int main(int /*count*/, char** words) {
    std::mt19937 random(std::atoi(words[1]));
    std::uniform_int_distribution<int> term(1, 1'000'000'000);
    std::cout << term(random) << ' ' << term(random) << '\n';
}
