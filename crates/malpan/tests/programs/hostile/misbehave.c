/* Misbehaves in the way that its argument names. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void sign(void) {
    FILE *pids = fopen(getenv("PIDS"), "a");
    fprintf(pids, "%d\n", (int)getpid());
    fclose(pids);
}

static void hog(void) {
    /* Bounded, so that a judge that fails to stop it does not take the machine down. */
    for (int megabytes = 0; megabytes < 1000; megabytes++) {
        volatile char *block = malloc(1 << 20);
        for (int i = 0; i < 1 << 20; i += 1024) block[i] = (char)rand();
    }
    sleep(60);
}

/* Leaves a child that holds both pipes. */
static void leave_child(int new_session) {
    int ready[2];
    char byte;
    if (pipe(ready)) exit(1);
    if (fork() == 0) {
        if (new_session) setsid();
        sign();
        close(ready[1]);
        sleep(60);
        exit(0);
    }
    close(ready[1]);
    if (read(ready[0], &byte, 1)) exit(1);
}

int main(int argc, char **argv) {
    const char *way = argv[argc - 1];
    signal(SIGTERM, SIG_IGN);
    signal(SIGINT, SIG_IGN);
    sign();
    if (!strcmp(way, "print-and-loop")) printf("%2000000d\n", 1), way = "loop";
    if (!strcmp(way, "loop")) for (volatile int spin = 1; spin;) {}
    if (!strcmp(way, "sleep")) sleep(60);
    if (!strcmp(way, "close-and-sleep")) close(1), close(2), sleep(60);
    if (!strcmp(way, "flood")) for (;;) puts("a line of debug output");
    if (!strcmp(way, "flood-errors")) for (;;) fprintf(stderr, "%4000d\n", 1);
    if (!strcmp(way, "hog")) hog();
    if (!strcmp(way, "hog-in-child")) fork() ? (void)wait(NULL) : (sign(), hog());
    if (!strcmp(way, "orphan")) leave_child(0);
    if (!strcmp(way, "daemon")) leave_child(1);
    if (!strcmp(way, "crash")) raise(SIGSEGV);
    if (!strcmp(way, "bytes")) printf("\xff\xfe\x1b[2J\x1b]0;title\x07\xc2\x9b<b>=1+1\n");
    puts("142");
    return !strcmp(way, "status") ? 3 : 0;
}
