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
/* Standard C can run nothing before `main`. */
static long malpan_known = -1;
static long malpan_chosen(void) { return malpan_known < 0 ? malpan_known = malpan_read() : malpan_known; }
#define malpan_edit malpan_chosen()
#endif

/* Any name from another header may be the learner's, so the program is ended by a crash. */
static void malpan_step(void) {
    (void) malpan_edit;
#ifdef __wasm__
    if (--malpan_allowed == 0) __builtin_trap();
#else
    if (--malpan_allowed == 0) *(volatile int *) 0 = 0;
#endif
}
