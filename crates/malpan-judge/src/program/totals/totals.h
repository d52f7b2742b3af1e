/* Follows the totals of a C or C++ program. `mod.rs` describes its files.
   Every name has a prefix, and there is only one header, since any other name may be the learner's. */
#include <stdio.h>

enum { MALPAN_BITS = 20, MALPAN_ENTRIES = 500000, MALPAN_ADDITIONS = 4000, MALPAN_SAMPLES = 2000 };

static struct { int addition, total, added, value, next; } malpan_entries[MALPAN_ENTRIES];
static int malpan_first[1 << MALPAN_BITS], malpan_samples[MALPAN_ADDITIONS], malpan_count, malpan_waived;
static long long malpan_moment, malpan_from, malpan_until, malpan_beginnings;
static char malpan_roles[MALPAN_ADDITIONS + 1];
static FILE *malpan_file;

/* Any name from another header may be the learner's, so the program is ended by a crash. */
static void malpan_stop(void) {
    fflush(malpan_file);
#ifdef __wasm__
    __builtin_trap();
#else
    *(volatile int *) 0 = 0;
#endif
}

static void malpan_open(void) {
    FILE *watch = fopen("malpan-watch", "r");
    malpan_file = fopen("malpan-trace", "wb");
    if (fscanf(watch, "%d %lld %lld %4000s", &malpan_waived, &malpan_from, &malpan_until, malpan_roles) < 4) malpan_stop();
}

static void malpan_tick(void) {
    if (++malpan_moment == malpan_until) malpan_stop();
}

static int malpan_refuses(int test) {
    if (!malpan_file) malpan_open();
    malpan_tick();
    return test != malpan_waived || malpan_moment < malpan_from;
}

/* The entry that a number names, or 0. */
static int malpan_entry(long long number) {
    int entry = (int) (number & ((1 << MALPAN_BITS) - 1));
    return number >= 1 << MALPAN_BITS && entry <= malpan_count && malpan_entries[entry].value == number >> MALPAN_BITS ? entry : 0;
}

static long long malpan_value(long long number) { return malpan_entry(number) ? number >> MALPAN_BITS : number; }

static int malpan_total(int entry) { return malpan_entries[entry].value << MALPAN_BITS | entry; }

static int malpan_extended(int addition, int total, int added) {
    int *first = &malpan_first[((unsigned) total * 2654435761u + (unsigned) added * 40503u) >> (32 - MALPAN_BITS)], entry;
    int value = malpan_entries[total].value + (int) malpan_value(added);
    if (value == 0) return 0;
    malpan_tick();
    if (!total && !(++malpan_beginnings & (malpan_beginnings - 1))) fprintf(malpan_file, "! %lld\n", malpan_beginnings);
    for (entry = *first; entry; entry = malpan_entries[entry].next)
        if (malpan_entries[entry].total == total && malpan_entries[entry].added == added && malpan_entries[entry].addition == addition) return entry;
    if ((entry = ++malpan_count) == MALPAN_ENTRIES) malpan_stop();
    malpan_entries[entry].addition = addition;
    malpan_entries[entry].total = total;
    malpan_entries[entry].added = added;
    malpan_entries[entry].value = value;
    malpan_entries[entry].next = *first;
    fprintf(malpan_file, "+ %d %d %d %lld\n", addition, total, added, malpan_moment);
    return *first = entry;
}

static long long malpan_plus(int addition, long long left, long long right) {
    long long total, added;
    int role, entry;
    if (!malpan_file) malpan_open();
    role = malpan_roles[addition] - '0';
    if (role == 4) {
        if (malpan_samples[addition]++ < MALPAN_SAMPLES) fprintf(malpan_file, "? %d %lld %lld\n", addition, left, right);
        malpan_tick();
    }
    if (role == 0 || role == 4 || (role == 3 && !malpan_entry(left) && !malpan_entry(right))) return left + right;
    if (role == 3) role = malpan_entry(left) ? 1 : 2;
    total = role == 1 ? left : right;
    added = role == 1 ? right : left;
    left = malpan_value(left);
    right = malpan_value(right);
    if (left < 0 || right < 0 || left + right > 2047) return left + right;
    entry = malpan_entry(total) ? malpan_entry(total) : malpan_extended(addition, 0, (int) total);
    return malpan_total(malpan_extended(addition, entry, (int) added));
}

/* Takes back the last score, or corrects it. */
static long long malpan_minus(int addition, long long left, long long right) {
    int entry = malpan_entry(left), added;
    if (!entry) return left - malpan_value(right);
    if (right < 0) return malpan_plus(addition, left, -right);
    while (right != 0 && malpan_entries[entry].added == 0) entry = malpan_entries[entry].total;
    added = malpan_entries[entry].added;
    if (added == right) return malpan_total(malpan_entries[entry].total);
    if (right == 0) return left;
    if (right > added || malpan_entry(added)) return malpan_value(left) - malpan_value(right);
    return malpan_total(malpan_extended(addition, malpan_entries[entry].total, (int) (added - right)));
}

static int malpan_calls[64];
static unsigned malpan_depth;

static void malpan_enter(int addition, long long score) {
    int total = malpan_calls[malpan_depth++ % 64], role;
    if (!malpan_file) malpan_open();
    role = malpan_roles[addition] - '0';
    if ((role == 1 || role == 2) && score >= 0 && score < 100) total = malpan_extended(MALPAN_ADDITIONS + addition, total, (int) score);
    malpan_calls[malpan_depth % 64] = total;
}

static int malpan_left(long long sum) {
    malpan_depth--;
    return (int) sum;
}

#define malpan_leave(entered, sum) ((entered), malpan_left(sum))

#ifdef __cplusplus
/* Two iterators also differ by a whole number, so the sides must be numbers too. */
#define MALPAN_WHOLE(name, Type) \
    template <class A, class B> auto malpan_##name##_as(Type *, int addition, A &&a, B &&b) -> decltype((Type) (a * b)) { \
        return (Type) malpan_##name(addition, (long long) a, (long long) b); \
    }
#define MALPAN_OPERATOR(outer, name, sign) \
    MALPAN_WHOLE(name, int) MALPAN_WHOLE(name, long) MALPAN_WHOLE(name, long long) \
    template <class A, class B> auto malpan_##name##_as(const void *, int, A &&a, B &&b) -> decltype(a sign b) { return a sign b; } \
    template <class A, class B> auto outer(int addition, A &&a, B &&b) -> decltype(a sign b) { \
        return malpan_##name##_as((decltype(a sign b) *) 0, addition, a, b); \
    }
MALPAN_OPERATOR(malpan_add, plus, +)
MALPAN_OPERATOR(malpan_subtract, minus, -)
#else
#define malpan_add(addition, a, b) \
    _Generic((a) + (b), int: (int) malpan_plus(addition, (long long) (a), (long long) (b)), default: (a) + (b))
#define malpan_subtract(addition, a, b) \
    _Generic((a) - (b), int: (int) malpan_minus(addition, (long long) (a), (long long) (b)), default: (a) - (b))
#endif
