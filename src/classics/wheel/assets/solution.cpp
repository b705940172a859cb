#include <iostream>
#include <string>
#include <vector>

int main() {
    int slots = 0;
    int spins = 0;
    std::cin >> slots >> spins;
    std::vector<int> steps(spins);
    std::vector<char> letters(spins);
    for (int i = 0; i < spins; ++i) std::cin >> steps[i] >> letters[i];

    // The last letter goes in slot 0. Undoing a spin moves the arrow clockwise.
    std::string wheel(slots, '?');
    std::vector<bool> used(26);
    int slot = 0;
    for (int i = spins - 1; i >= 0; --i) {
        if (wheel[slot] != letters[i]) {
            // Two letters in one slot, or one letter in two slots.
            if (wheel[slot] != '?' || used[letters[i] - 'A']) {
                std::cout << "!\n";
                return 0;
            }
            wheel[slot] = letters[i];
            used[letters[i] - 'A'] = true;
        }
        slot = (slot + steps[i]) % slots;
    }
    std::cout << wheel << '\n';
}
