// The usual program: plain cin, one pass.
#include <iostream>
#include <string>

int main() {
    int slots = 0;
    long long spins = 0;
    std::cin >> slots >> spins;
    std::string wheel(slots, '?');
    bool fits = true;
    int arrow = 0;
    for (; spins > 0; --spins) {
        int steps = 0;
        char letter = 0;
        std::cin >> steps >> letter;
        arrow = (arrow + steps) % slots;
        if (wheel[arrow] == letter) continue;
        if (wheel[arrow] != '?' || wheel.find(letter) != std::string::npos) fits = false;
        wheel[arrow] = letter;
    }
    std::string answer;
    for (int back = 0; back < slots; ++back) answer += wheel[(arrow - back + slots) % slots];
    std::cout << (fits ? answer : "!") << '\n';
}
