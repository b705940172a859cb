#include <algorithm>
#include <cstdio>

int main() {
    int n, x, here = 0, best = -1000000000;
    std::scanf("%d", &n);
    while (n--) {
        std::scanf("%d", &x);
        here = std::max(here, 0) + x;
        best = std::max(best, here);
    }
    std::printf("%d\n", best);
}
