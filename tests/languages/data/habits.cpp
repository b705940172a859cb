// Odd ways of reading, writing and exiting. The first argument picks one.

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>

const int first_byte = std::cin.peek();
int runs = 0;

struct Farewell {
    std::string text;
    ~Farewell() { std::fputs(text.c_str(), stdout); }
} farewell;

int main(int count, char** words) {
    std::string word;
    struct stat input {};
    fstat(0, &input);
    switch (std::atoi(words[1])) {
    case 0: std::cout << first_byte << ' ' << ++runs << ' ' << std::rand(); break;
    case 1: std::cout << count << words[2] << words[3] << (words[count] == nullptr); break;
    case 2: std::ios::sync_with_stdio(false), std::cout << "unflushed", std::exit(0);
    case 3: std::ios::sync_with_stdio(false), std::cout << "lost", _exit(4);
    case 4: std::cout.write(static_cast<char*>(mmap(nullptr, 99, PROT_READ, MAP_PRIVATE, 0, 0)), input.st_size); break;
    case 5: std::ifstream("/dev/stdin") >> word, std::ofstream("/dev/stdout") << word; break;
    case 6: std::cin >> farewell.text; break;
    case 7: std::printf("closed"), std::fclose(stdout), std::fclose(stdin); break;
    case 8: std::printf("lost"), throw std::out_of_range("thrown");
    case 9: std::thread([&] { std::cin >> word, std::cout << word; }).join(); break;
    case 10: std::cout << (std::getenv("PURI_FORK_SERVER") == nullptr) << dup(0); break;
    case 11: std::atexit([] { std::puts("at exit"); }); return 256 + 9;
    case 12: std::cout << (std::freopen("input.txt", "r", stdin) == nullptr) << std::getchar(); break;
    case 13:
        try {
            std::cout << std::stoi("x");
        } catch (const std::invalid_argument&) {
            std::cerr << "caught";
        }
    }
}
