#include <cstdio>
#include <unordered_set>
int main() {
    std::unordered_set<long long> seen;
    long long n, x;
    for (scanf("%lld", &n); n--; seen.insert(x)) scanf("%lld", &x);
    printf("%zu\n", seen.size());
}
