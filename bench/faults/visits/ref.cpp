#include <cstdio>
#include <set>
int main() {
    std::set<long long> seen;
    long long n, x;
    for (scanf("%lld", &n); n--; seen.insert(x)) scanf("%lld", &x);
    printf("%zu\n", seen.size());
}
