#include "puri/messi.hpp"

#include <cmath>
#include <stdexcept>
#include <string_view>
#include <utility>

// With a space after each word, the shout is the Fibonacci word over "Messi " and "Gimossi ". Among its first k words,
// floor((k+1)/φ) are "Messi ". That tells where any word starts, with no need to descend through messi(n).

namespace puri::messi {
namespace {

constexpr std::string_view short_word = "Messi ";
constexpr std::string_view long_word = "Gimossi ";

/// Holds 5n² for the word number n of any 64-bit position.
using Wide = __int128_t;

mpz_class square_root(const mpz_class& square) {
    return sqrt(square);
}

Wide square_root(Wide square) {
    auto root = static_cast<Wide>(std::sqrt(static_cast<long double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return root;
}

std::size_t to_size(const mpz_class& small) {
    return small.get_ui();
}

std::size_t to_size(Wide small) {
    return static_cast<std::size_t>(small);
}

/// Walks the words from any one on. It keeps floor(n√5) exact for word n, by additions alone after the first.
template <class Integer>
class Words {
public:
    /// Stands at word `number`, from 1. `root` is number·√5, or a little less.
    Words(Integer number, Integer root)
        : n_(std::move(number)), root_(std::move(root)), rest_(Integer(n_ * n_) * 5 - Integer(root_ * root_)) {
        raise_root();
    }

    /// Where this word starts, from 0.
    Integer offset() const { return 8 * (n_ - 1) - 2 * short_words_before(); }

    /// This word; then stands at the next.
    std::string_view take() {
        const Integer before = short_words_before();
        rest_ += 10 * n_ + 5; // 5(n+1)² - 5n²
        ++n_;
        raise_root();
        return short_words_before() > before ? short_word : long_word;
    }

private:
    void raise_root() {
        for (; rest_ > 2 * root_; ++root_) rest_ -= 2 * root_ + 1;
    }

    /// floor(n/φ), as 1/φ = (√5 - 1)/2.
    Integer short_words_before() const { return (root_ - n_) / 2; }

    Integer n_;
    Integer root_; // root_² + rest_ = 5n²
    Integer rest_;
};

/// Stands at a word that starts at `offset` or at most a dozen words earlier.
template <class Integer>
Words<Integer> words_near(const Integer& offset) {
    // A word takes 9 - √5 characters on average, so 76 characters hold 9 + √5 words. That times √5 is 5 + 9√5.
    const Integer stretches = offset / 76;
    const Integer root = square_root(Integer(Integer(stretches * stretches) * 5));
    return {9 * stretches + root + 1, 5 * stretches + 9 * root};
}

template <class Integer>
std::string slice(const Integer& position, std::size_t length) {
    if (position < 1) throw std::invalid_argument("positions in the shout count from 1");
    const Integer offset = position - 1;
    Words<Integer> words = words_near(offset);
    const std::size_t lead = to_size(offset - words.offset());
    std::string text;
    while (text.size() < lead || text.size() - lead < length) text += words.take();
    return text.substr(lead, length);
}

} // namespace

char shout_at(std::uint64_t position) {
    return slice(Wide{position}, 1).front();
}

char shout_at(const mpz_class& position) {
    return shout_slice(position, 1).front();
}

std::string shout_slice(const mpz_class& position, std::size_t length) {
    return position.fits_ulong_p() ? slice(Wide{position.get_ui()}, length) : slice(position, length);
}

} // namespace puri::messi
