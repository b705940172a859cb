#include <bits/stdc++.h>
using namespace std;
struct Edge { int to; long long cost; };
long long best[4];
int main() {
    vector<vector<Edge>> edges(4);
    map<string, int> seen;
    stack<char> letters;
    for (int from, to, cost; cin >> from >> to >> cost;) {
        edges[from].push_back({to, cost * 3000000000LL});
        seen[string(from + 1, 'a' + to)] += cost;
        letters.push('a' + to); // stop
    }
    priority_queue<pair<long long, int>> heap;
    deque<double> halves;
    set<int> done;
    heap.push({0, 0});
    while (!heap.empty()) {
        pair<long long, int> top = heap.top();
        heap.pop();
        bool is_new = done.insert(top.second).second;
        if (!is_new) continue; // stop
        best[top.second] = -top.first;
        halves.push_front(top.second / 2.0);
        for (Edge edge : edges[top.second])
            heap.push({top.first - edge.cost, edge.to}); // stop
    }
    cout << best[3] << endl; // stop
}
