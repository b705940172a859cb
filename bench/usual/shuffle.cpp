// The usual program: fgets and sscanf for the log, and a copy of the 52 cards for each shuffle.
#include <array>
#include <cstdio>

int main() {
    const std::array ranks{"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
    const std::array suits{"Clubs", "Diamonds", "Hearts", "Spades"};
    static std::array<std::array<int, 52>, 100> shuffles;
    int cases = 0;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int number = 0; number < cases; ++number) {
        int known = 0;
        if (std::scanf("%d", &known) != 1) return 1;
        for (int i = 0; i < known; ++i)
            for (int& position : shuffles[i])
                if (std::scanf("%d", &position) != 1) return 1;
        std::array<int, 52> deck{};
        for (int j = 0; j < 52; ++j) deck[j] = j;
        std::array<char, 64> line{};
        if (std::fgets(line.data(), line.size(), stdin) == nullptr) return 1;
        for (int k = 0;
             std::fgets(line.data(), line.size(), stdin) != nullptr && std::sscanf(line.data(), "%d", &k) == 1;) {
            const std::array<int, 52> old = deck;
            for (int j = 0; j < 52; ++j) deck[j] = old[shuffles[k - 1][j] - 1];
        }
        if (number > 0) std::putchar('\n');
        for (const int card : deck) std::printf("%s of %s\n", ranks[card % 13], suits[card / 13]);
    }
}
