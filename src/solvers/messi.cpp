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

void square_root(const mpz_class& square, mpz_class& root, mpz_class& rest) {
    mpz_sqrtrem(root.get_mpz_t(), rest.get_mpz_t(), square.get_mpz_t());
}

void square_root(Wide square, Wide& root, Wide& rest) {
    root = static_cast<Wide>(std::sqrt(static_cast<long double>(square)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    rest = square - root * root;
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
    /// Stands at word `number`, from 1.
    explicit Words(Integer number) : n_(std::move(number)) { square_root(Integer(n_ * n_) * 5, root_, rest_); }

    /// Where this word starts, from 0.
    Integer offset() const { return 8 * (n_ - 1) - 2 * short_words_before(); }

    /// This word; then stands at the next.
    std::string_view take() {
        const Integer before = short_words_before();
        rest_ += 10 * n_ + 5; // 5(n+1)² - 5n²
        ++n_;
        for (; rest_ > 2 * root_; ++root_) rest_ -= 2 * root_ + 1;
        return short_words_before() > before ? short_word : long_word;
    }

private:
    /// floor(n/φ), as 1/φ = (√5 - 1)/2.
    Integer short_words_before() const { return (root_ - n_) / 2; }

    Integer n_;
    Integer root_{}; // root_² + rest_ = 5n²
    Integer rest_{};
};

/// The number of a word that starts at `offset` or at most a dozen words earlier.
template <class Integer>
Integer word_near(const Integer& offset) {
    // A word takes 9 - √5 characters on average, so 76 characters hold 9 + √5 words.
    const Integer stretches = offset / 76;
    Integer root{};
    Integer rest{};
    square_root(Integer(stretches * stretches) * 5, root, rest);
    return 9 * stretches + root + 1;
}

template <class Integer>
std::string slice(const Integer& position, std::size_t length) {
    if (position < 1) throw std::invalid_argument("positions in the shout count from 1");
    const Integer offset = position - 1;
    Words<Integer> words(word_near(offset));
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
