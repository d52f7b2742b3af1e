/* Records a C or C++ program's variables. `mod.rs` describes its files.
   Every name has a prefix, and there is only one header, since any other name may be the learner's. */
#include <stdio.h>

enum { MALPAN_NAMES = 256, MALPAN_ROOM = 20000, MALPAN_BYTES = 16 << 20 };

typedef struct {
    /* Without it, an element is a whole number. */
    void (*write)(const void *);
    /* The size of the whole, of each of its rows, and so on down to an element. Then zeros. */
    long long sizes[6];
} MalpanShape;

static struct { int number; const char *name; const void *address; MalpanShape shape; } malpan_watched[MALPAN_NAMES];
static char malpan_text[MALPAN_ROOM + 64], malpan_last[MALPAN_NAMES][MALPAN_ROOM], malpan_wanted[4096];
static int malpan_count, malpan_length, malpan_last_length[MALPAN_NAMES], malpan_line;
static long malpan_steps, malpan_clock, malpan_again, malpan_ticks, malpan_bytes;
static FILE *malpan_file;

static int malpan_has_room(void) { return malpan_length < MALPAN_ROOM; }

static void malpan_word(const char *word) {
    while (*word && malpan_has_room()) malpan_text[malpan_length++] = *word++;
    if (malpan_has_room()) malpan_text[malpan_length++] = ' ';
}

static void malpan_number(long long number) {
    char digits[24], *first = digits + 23;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long) number : (unsigned long long) number;
    *first = 0;
    do *--first = (char) ('0' + rest % 10); while (rest /= 10);
    if (number < 0) *--first = '-';
    malpan_word(first);
}

static void malpan_part(const char *address, void (*write)(const void *), const long long *sizes) {
    long long done;
    if (sizes[1] > 0) {
        malpan_word("[");
        for (done = 0; done < sizes[0] && malpan_has_room(); done += sizes[1]) malpan_part(address + done, write, sizes + 1);
        malpan_word("]");
    }
    else if (write) write(address);
    else if (sizes[0] == 1) malpan_number(*(const signed char *) address);
    else if (sizes[0] == 2) malpan_number(*(const short *) address);
    else if (sizes[0] == 4) malpan_number(*(const int *) address);
    else if (sizes[0] == 8) malpan_number(*(const long long *) address);
    else malpan_word("?");
}

static void malpan_write(const void *address, MalpanShape shape) {
    malpan_part((const char *) address, shape.write, shape.sizes);
}

static int malpan_is_wanted(const char *name) {
    const char *word;
    int at;
    for (word = malpan_wanted; *word; word++) {
        for (at = 0; name[at] && name[at] == word[at + 1];) at++;
        if (*word == ' ' && !name[at] && (word[at + 1] == ' ' || !word[at + 1])) return 1;
    }
    return !malpan_wanted[0];
}

static void malpan_open(void) {
    FILE *watch = fopen("malpan-watch", "r");
    if (fscanf(watch, "%*s %*s %ld %ld %ld %ld%4000[^\n]", &malpan_steps, &malpan_clock, &malpan_again, &malpan_ticks, malpan_wanted) < 4) malpan_steps = 0;
    malpan_file = fopen("malpan-trace", "wb");
}

static void malpan_watch(int number, const char *name, const void *address, MalpanShape shape) {
    if (!malpan_file) malpan_open();
    if (malpan_count == MALPAN_NAMES || !malpan_is_wanted(name)) return;
    malpan_watched[malpan_count].number = number;
    malpan_watched[malpan_count].name = name;
    malpan_watched[malpan_count].address = address;
    malpan_watched[malpan_count++].shape = shape;
}

static void malpan_compare(int index) {
    int number = malpan_watched[index].number, old = malpan_last_length[number], start = 0, end = 0, shorter;
    char *last = malpan_last[number];
    if (old < 0) return;
    malpan_length = 0;
    malpan_write(malpan_watched[index].address, malpan_watched[index].shape);
    /* A variable that is too large is not looked at again. */
    malpan_last_length[number] = malpan_has_room() ? malpan_length : -1;
    if (!malpan_has_room()) malpan_length = 0;
    shorter = old < malpan_length ? old : malpan_length;
    while (start < shorter && last[start] == malpan_text[start]) start++;
    if (start == old && old == malpan_length) return;
    while (start + end < shorter && last[old - 1 - end] == malpan_text[malpan_length - 1 - end]) end++;
    malpan_bytes += fprintf(malpan_file, "=%s %d %d %.*s\n", malpan_watched[index].name, start, end,
                            malpan_length - start - end, malpan_text + start);
    for (; start < malpan_length; start++) last[start] = malpan_text[start];
}

static void malpan_at(int statement, int line) {
    int index, later, is_tick;
    malpan_line = line;
    if (!malpan_file) malpan_open();
    is_tick = statement > 0 && (statement == malpan_clock || statement == malpan_again) && malpan_ticks > 0;
    if ((malpan_steps <= 0 && !is_tick) || malpan_bytes > MALPAN_BYTES) return;
    malpan_steps--;
    malpan_ticks -= is_tick;
    for (index = 0; index < malpan_count; index++) {
        /* Of the variables of a recursive function, only the innermost counts. */
        for (later = index + 1; later < malpan_count && malpan_watched[later].number != malpan_watched[index].number;) later++;
        if (later == malpan_count) malpan_compare(index);
    }
    malpan_bytes += fprintf(malpan_file, "@%d %d\n", statement, line);
    fflush(malpan_file);
}

/* What is put back when a block or a call ends: the number of variables, and the caller's line. */
typedef struct { int count, line; } MalpanScope;

static void malpan_leave(MalpanScope *scope) {
    while (malpan_count > scope->count) {
        int *length = &malpan_last_length[malpan_watched[--malpan_count].number];
        if (*length <= 0) continue;
        malpan_bytes += fprintf(malpan_file, "=%s 0 0 \n", malpan_watched[malpan_count].name);
        *length = 0;
    }
    if (scope->line > 0) malpan_at(0, scope->line);
}

#ifndef __cplusplus
#define MALPAN_SCOPE(name, line) MalpanScope name __attribute__((cleanup(malpan_leave))) = {malpan_count, line}
#endif
#define MALPAN_BLOCK(name) MALPAN_SCOPE(name, 0)
#define MALPAN_CALL MALPAN_SCOPE(malpan_call, malpan_line)
