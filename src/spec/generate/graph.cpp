#include "spec/generate/graph.hpp"

#include <array>
#include <bit>
#include <numeric>
#include <unordered_set>

namespace puri::spec {
namespace {

enum class Skeleton { path, star, caterpillar, binary, broom, deep, random };
enum class Filling { random, band, layers, clique, hub, parallel };
enum class Labels { in_order, reversed, shuffled, ends_fixed };

/// Builds on the vertices 0..n-1, where lower ones come first along every directed edge, and labels them last.
class GraphBuilder {
public:
    GraphBuilder(Random& random, const Style& style, const GraphRule& rule, Bounds vertices, std::size_t count)
        : random_(random), shape_(style.salt), rule_(rule), vertices_(vertices), count_(count),
          // Vertices that no edge could touch need no room here.
          size_(static_cast<std::size_t>(std::min<Wide>(vertices.width(), 2 * count + 2))),
          flips_(!rule.acyclic && !rule.rooted && shape_.one_in(2)), narrow_(shape_.one_in(2)) {}

    std::vector<Edge> build() {
        using enum Skeleton;
        const auto skeleton =
            shape_.pick(std::array{path, path, path, star, caterpillar, binary, broom, deep, random, random});
        const bool has_skeleton = !shape_.one_in(3) || rule_.connected;
        const auto filling =
            shape_.pick(std::array{Filling::random, Filling::random, Filling::band, Filling::band, Filling::layers,
                                   Filling::clique, Filling::hub, Filling::parallel, Filling::parallel});
        const bool isolates = shape_.one_in(4) && !rule_.connected;
        const std::size_t used = isolates ? size_ - random_.below(size_ / 2 + 1) : size_;
        for (std::size_t vertex = 1; has_skeleton && vertex < used; ++vertex)
            add(parent(skeleton, vertex, used), vertex);
        fill(filling, used);
        fill_every_pair();
        label();
        return std::move(edges_);
    }

    std::vector<Edge> complete(std::span<const WeightedEdge> first) {
        flips_ = false;
        std::size_t used = 1;
        for (const auto& [from, to, weight] : first) {
            add_as_given(from, to);
            used = std::max({used, from + 1, to + 1});
        }
        for (; rule_.connected && used < size_; ++used) add(used - 1, used);
        fill(rule_.weight == root ? Filling::hub : Filling::band, size_);
        fill_every_pair();
        for (auto& [from, to] : edges_) {
            from += vertices_.low;
            to += vertices_.low;
            if (rule_.direction == (from > to ? 1 : -1)) std::swap(from, to);
        }
        return std::move(edges_);
    }

private:
    bool full() const { return edges_.size() == count_; }

    void add_as_given(std::size_t from, std::size_t to) {
        if (full() || (from == to && !rule_.loops)) return;
        if (rule_.simple || rule_.distinct) {
            const bool undirected = rule_.simple || rule_.direction != 0;
            if (!seen_.insert(undirected && from > to ? to * size_ + from : from * size_ + to).second) return;
        }
        edges_.emplace_back(from, to);
    }

    void add(std::size_t a, std::size_t b) {
        if ((a > b) != (flips_ && random_.one_in(2))) std::swap(a, b);
        add_as_given(a, b);
    }

    std::size_t parent(Skeleton skeleton, std::size_t vertex, std::size_t used) {
        const std::size_t spine = (used + 1) / 2;
        switch (skeleton) {
        case Skeleton::path: return vertex - 1;
        case Skeleton::star: return 0;
        case Skeleton::caterpillar: return vertex < spine ? vertex - 1 : vertex - spine;
        case Skeleton::binary: return (vertex - 1) / 2;
        case Skeleton::broom: return std::min(vertex, spine) - 1;
        case Skeleton::deep: return vertex - 1 - random_.below(std::min<std::size_t>(vertex, 3));
        default: return random_.below(vertex);
        }
    }

    void fill(Filling filling, std::size_t used) {
        const std::size_t width = narrow_ ? 2 : std::size_t{1} << std::bit_width(used) / 2;
        std::size_t a = 0;
        std::size_t b = 0;
        for (std::size_t tries = 0; tries < 3 * count_ + 16 && !full(); ++tries) {
            switch (filling) {
            case Filling::band:
                a = tries % used;
                b = a + 1 + tries / used;
                break;
            case Filling::layers:
                a = tries / width;
                b = (a / width + 1) * width + tries % width;
                break;
            case Filling::clique:
                a = a + 1 < b ? a + 1 : 0;
                if (a == 0) ++b;
                break;
            case Filling::hub:
                a = 0;
                b = random_.below(used);
                break;
            case Filling::parallel:
                a = narrow_ ? 0 : random_.below(2);
                b = a + 1;
                break;
            default: a = random_.below(used); b = random_.below(used);
            }
            if (b < used) add(a, b);
        }
        if (filling != Filling::random) fill(Filling::random, used);
    }

    /// Chance finds the last free pairs of a dense graph too slowly.
    void fill_every_pair() {
        for (std::size_t gap = 1; gap <= size_ && !full(); ++gap)
            for (std::size_t a = 0; a + gap % size_ < size_; ++a) {
                add_as_given(a, a + gap % size_);
                if (!rule_.acyclic) add_as_given(a + gap % size_, a);
            }
        while (!full() && !edges_.empty() && !rule_.simple && !rule_.distinct) edges_.push_back(random_.pick(edges_));
    }

    void label() {
        std::vector<std::int64_t> labels(size_);
        const Wide spacing = shape_.one_in(2) ? vertices_.width() / size_ : 1;
        for (std::size_t i = 0; i < size_; ++i) labels[i] = vertices_.nearest(vertices_.low + i * spacing);
        if (!shape_.one_in(4)) labels.back() = vertices_.high;
        const auto order = static_cast<Labels>(shape_.below(5) % 4);
        const std::size_t head = (rule_.rooted || order == Labels::ends_fixed) && size_ > 1 ? 1 : 0;
        std::span moved = std::span(labels).subspan(head, size_ - head * (order == Labels::ends_fixed ? 2 : 1));
        if (order == Labels::reversed)
            std::ranges::reverse(moved);
        else if (order != Labels::in_order)
            random_.shuffle(moved);
        for (auto& [from, to] : edges_) {
            from = labels[from];
            to = labels[to];
            if (rule_.direction == (from > to ? 1 : -1)) std::swap(from, to);
        }
        const std::size_t listing = shape_.below(5);
        if (listing == 0) std::ranges::sort(edges_);
        if (listing == 1) std::ranges::reverse(edges_);
        if (listing > 2) random_.shuffle(edges_);
    }

    Random& random_;
    Random shape_; ///< Drawn from in the same order at every size, so that a style keeps its shape.
    const GraphRule& rule_;
    Bounds vertices_;
    std::size_t count_;
    std::size_t size_;
    bool flips_;
    bool narrow_;
    std::vector<Edge> edges_;
    std::unordered_set<std::size_t> seen_;
};

} // namespace

std::vector<Edge> build_graph(Random& random, const Style& style, const GraphRule& rule, Bounds vertices,
                              std::size_t count) {
    return GraphBuilder(random, style, rule, vertices, count).build();
}

std::vector<Edge> complete_graph(Random& random, const GraphRule& rule, Bounds vertices, std::size_t count,
                                 std::span<const WeightedEdge> first) {
    return GraphBuilder(random, {}, rule, vertices, count).complete(first);
}

} // namespace puri::spec
