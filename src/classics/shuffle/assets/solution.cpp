#include <array>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

using Deck = std::array<int, 52>;

const std::array<const char*, 13> ranks = {"2", "3",  "4",    "5",     "6",    "7",  "8",
                                           "9", "10", "Jack", "Queen", "King", "Ace"};
const std::array<const char*, 4> suits = {"Clubs", "Diamonds", "Hearts", "Spades"};

int main() {
    std::ios::sync_with_stdio(false);
    int cases = 0;
    std::cin >> cases;
    for (int number = 0; number < cases; ++number) {
        int known = 0;
        std::cin >> known;
        std::vector<Deck> shuffles(known);
        for (Deck& shuffle : shuffles)
            for (int& position : shuffle) std::cin >> position;

        Deck deck;
        std::iota(deck.begin(), deck.end(), 0);
        std::string line;
        std::getline(std::cin, line); // The rest of the last shuffle's line.
        // An empty line, or the end of the file, ends the case.
        while (std::getline(std::cin, line) && line.find_first_not_of(" \t\r") != std::string::npos) {
            const Deck& shuffle = shuffles[std::stoi(line) - 1];
            const Deck old = deck;
            for (int j = 0; j < 52; ++j) deck[j] = old[shuffle[j] - 1];
        }

        if (number > 0) std::cout << '\n';
        for (const int card : deck) std::cout << ranks[card % 13] << " of " << suits[card / 13] << '\n';
    }
}
