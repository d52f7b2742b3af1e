/* Chooses the edit of a C or C++ program. `mod.rs` describes its file. */
#include <stdio.h>

static long malpan_allowed;

static long malpan_read(void) {
    long edit = 0;
    FILE *file = fopen("malpan-watch", "r");
    return file && fscanf(file, "%ld %ld", &edit, &malpan_allowed) == 2 ? edit : 0;
}

#ifdef __cplusplus
static const long malpan_edit = malpan_read();
#else
static long malpan_edit;
__attribute__((constructor)) static void malpan_begin(void) { malpan_edit = malpan_read(); }
#endif

/* Any name from another header may be the learner's, so the program is ended by a crash. */
static void malpan_step(void) {
#ifdef __wasm__
    if (--malpan_allowed == 0) __builtin_trap();
#else
    if (--malpan_allowed == 0) *(volatile int *) 0 = 0;
#endif
}
