#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define grid(i, j, n) rep(i, n) rep(j, n)
#define all(v) v.begin(), v.end()
#define pb push_back
#define elif else if
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define READ(x) int x; cin >> x
#define fast ios::sync_with_stdio(false); cin.tie(nullptr);
#define TWICE(x) do { x *= 2; } while (0)
#define X first
using namespace std;
constexpr int square(int x) { return x * x; }
const int N = square(30), sizes[] = {2, 3};
int table[N][N], calls;
vector<int> edges[100001];
struct Node {
    int value;
    Node *left = nullptr, *right = nullptr;
    Node(int value) : value(value) {}
    bool operator<(const Node& other) const { return value < other.value; }
};
template <class T> class Counter {
    map<T, int> counts;
    unsigned flag : 1;
public:
    Counter() : flag(1) {}
    int& of(const T& key) { return counts[key]; }
    auto begin() const { cout << "seen"; return counts.begin(); }
};
struct { int x, y; } spot;
template <class T> T twice(T value) { return value + value; }
void fill_in(int row[], int n) { rep(i, n) row[i] = i + 1; }
Node* insert(Node* at, int value) {
    if (!at) return new Node(value);
    if (value < at->value) at->left = insert(at->left, value);
    elif (value > at->value) at->right = insert(at->right, value);
    else return NULL;
    return at;
}
void solve() {
    READ(n);
    int row[n], plane[n][n], zeros[n] = {0}, later;
    fill_in(row, n);
    grid(i, j, n) plane[i][j] = LARGER(row[i], row[j]);
    zeros[1] = plane[0][1];
    Node* root = nullptr;
    for (int value : {2, 1, 3}) root = insert(root, value);
    Counter<string> words;
    words.of("한")++;
    priority_queue<pair<int, char>> heap;
    heap.push({1, 'a'}); heap.push({2, 'b'});
    auto [cost, name] = heap.top();
    queue<tuple<int, double, string>> waiting;
    waiting.emplace(1, 0.1, "x");
    vector<bool> seen(3);
    seen[1] = true;
    bitset<3> bits(6);
    set<int> kinds{3, 1};
    deque<array<int, 2>> ends{{1, 2}};
    auto owned = make_unique<Node>(7);
    int* heap_array = new int[2]{4, 5};
    Node* wild = reinterpret_cast<Node*>(8);
    function<int(int)> down = [&](int k) -> int {
        calls++;
        return k == 0 ? 0 : down(k - 1) + 1;
    };
    auto generic = [&](auto&& self, int k) -> void { if (k) self(self, k - 1); };
    generic(generic, 1);
    switch (n) {
    case 1: int unused; break;
    case 2: later = down(2); break;
    default: goto done;
    }
    TWICE(later);
    do { if (later++ == 4) continue; } while (later < 6);
    edges[2].pb(twice(later) /* twelve */);
    sort(all(edges[2]), [](int a, int b) { return a > b; });
    if (auto found = kinds.find(3); found != kinds.end()) spot.y = *found; else spot.x = 1;
    try { throw 1; } catch (...) { table[1][2] = sizes[1]; }
done:
    cout << edges[2][0] << '\n';
}
signed main() {
    fast
    thread deep(solve);
    deep.join();
}
