#pragma once

#include <seccomp.h>

#include <cerrno>
#include <cstdint>
#include <initializer_list>

namespace puri::run {

/// Holds if the bits of `mask` in an argument are `value`. The kernel ignores the upper half of an `int`, so must we.
constexpr scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xffffffff) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

/// Rules that tell the kernel how to answer system calls.
class Filter {
public:
    explicit Filter(std::uint32_t otherwise) : rules_(seccomp_init(otherwise)), failure_(rules_ ? 0 : -ENOMEM) {
        seccomp_attr_set(rules_, SCMP_FLTATR_API_SYSRAWRC, 1);
        seccomp_attr_set(rules_, SCMP_FLTATR_CTL_SSB, 1); // Or kernels before 5.16 slow the processor down.
    }
    Filter(const Filter&) = delete;
    Filter& operator=(const Filter&) = delete;
    ~Filter() { seccomp_release(rules_); }

    /// A call that this kind of processor lacks is passed over.
    void add(std::uint32_t answer, const char* call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        if (const int number = seccomp_syscall_resolve_name(call); number >= 0 && failure_ == 0)
            failure_ = seccomp_rule_add_array(rules_, answer, number, static_cast<unsigned>(conditions.size()),
                                              conditions.begin());
    }

    /// Binds this thread and all that it starts. Gives 0 or an errno value.
    int load() { return -(failure_ != 0 ? failure_ : seccomp_load(rules_)); }

    /// After loading, where the calls arrive whose answer is SCMP_ACT_NOTIFY.
    int listener() const { return seccomp_notify_fd(rules_); }

private:
    scmp_filter_ctx rules_;
    int failure_;
};

} // namespace puri::run
