// Writes C++ values by what they can do, since no header may be included to name their types.

struct MalpanGuard {
    MalpanScope scope;
    ~MalpanGuard() { malpan_leave(&scope); }
};
#define MALPAN_SCOPE(name, line) MalpanGuard name{{malpan_count, line}}

// Of the overloads that fit, the one with the highest rank is taken.
template <int Rank> struct MalpanRank : MalpanRank<Rank - 1> {};
template <> struct MalpanRank<0> {};

template <class T> void malpan_put(const T &value);

template <class T> void malpan_items(const T &items) {
    malpan_word("[");
    for (const auto &item : items) {
        if (!malpan_has_room()) break;
        malpan_put(item);
    }
    malpan_word("]");
}

template <class T> void malpan_field(const char *name, const T &value) {
    malpan_word(name);
    malpan_put(value);
}

// A field may point to nothing yet, so it is not followed.
template <class T> void malpan_field(const char *name, T *const &pointer) {
    malpan_word(name);
    malpan_word(pointer ? "<" : "?");
    if (pointer) malpan_number((long long) pointer), malpan_word(">");
}

template <class T, decltype(sizeof 0) Size> void malpan_as(const T (&items)[Size], MalpanRank<10>) { malpan_items(items); }

template <class T> auto malpan_as(const T &object, MalpanRank<9>) -> decltype(object.malpan_fields()) {
    malpan_word("< 0");
    object.malpan_fields();
    malpan_word(">");
}

static bool malpan_is_following;

template <class T> auto malpan_as(T *const &pointer, MalpanRank<8>) -> decltype(pointer->malpan_fields()) {
    if (!pointer) return malpan_word("?");
    malpan_word("<");
    malpan_number((long long) pointer);
    if (!malpan_is_following) {
        malpan_is_following = true;
        pointer->malpan_fields();
        malpan_is_following = false;
    }
    malpan_word(">");
}

template <class T> auto malpan_as(const T &text, MalpanRank<7>) -> decltype(text.c_str(), void()) {
    malpan_word("\"");
    malpan_items(text);
}

template <class T> auto malpan_as(const T &map, MalpanRank<6>) -> decltype((typename T::mapped_type *) 0, void()) {
    malpan_word("{");
    for (const auto &entry : map) malpan_put(entry.first), malpan_put(entry.second);
    malpan_word("}");
}

template <class T> auto malpan_as(const T &items, MalpanRank<5>) -> decltype(items.begin(), void()) { malpan_items(items); }

// A stack or a queue keeps its items in a protected member.
template <class T> struct MalpanOpened : T {
    static const typename T::container_type &items(const T &adaptor) { return adaptor.*&MalpanOpened::c; }
};

template <class T> auto malpan_as(const T &adaptor, MalpanRank<4>) -> decltype(adaptor.size(), (typename T::container_type *) 0, void()) {
    malpan_items(MalpanOpened<T>::items(adaptor));
}

template <class T> auto malpan_as(const T &pair, MalpanRank<3>) -> decltype(pair.first, pair.second, void()) {
    malpan_word("< 0");
    malpan_field("first", pair.first);
    malpan_field("second", pair.second);
    malpan_word(">");
}

namespace malpan_tuples {
// Until C++20, `get<0>` parses only if some template has that name.
template <int> void get();
template <int Index, class T> void put(const T &, MalpanRank<0>) {}
template <bool> struct If {};
template <> struct If<true> { typedef void Then; };
template <int Index, template <class...> class Tuple, class... Parts>
typename If<(Index < sizeof...(Parts))>::Then put(const Tuple<Parts...> &tuple, MalpanRank<1>) {
    malpan_put(get<Index>(tuple));
    put<Index + 1>(tuple, MalpanRank<1>());
}
template <class T> auto fits(const T &tuple) -> decltype(get<0>(tuple), void());
}

template <class T> auto malpan_as(const T &tuple, MalpanRank<2>) -> decltype(malpan_tuples::fits(tuple)) {
    malpan_word("(");
    malpan_tuples::put<0>(tuple, MalpanRank<1>());
    malpan_word(")");
}

template <class T> auto malpan_as(const T &number, MalpanRank<1>) -> decltype(static_cast<long long>(number), void()) {
    malpan_number(static_cast<long long>(number));
}

template <class T> void malpan_as(const T &, MalpanRank<0>) { malpan_word("?"); }

template <class T> void malpan_put(const T &value) { malpan_as(value, MalpanRank<10>()); }

template <class T> MalpanShape malpan_shape_of(const T &) {
    return {[](const void *address) { malpan_put(*(const T *) address); }, {1}};
}
