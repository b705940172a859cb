// A solution to wheel that passes all three samples, and is wrong.
#include <algorithm>
#include <iostream>
#include <string>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::string slots(n, '?');
    while (k--) {
        int steps;
        char letter;
        std::cin >> steps >> letter;
        std::rotate(slots.rbegin(), slots.rbegin() + steps % n, slots.rend());
        if (slots[0] != '?' && slots[0] != letter) {
            std::cout << "!\n";
            return 0;
        }
        slots[0] = letter;
    }
    std::cout << slots << '\n';
}
