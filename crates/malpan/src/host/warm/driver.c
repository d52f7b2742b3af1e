/* Forks a C or C++ program for each input, once its libraries are loaded and before any of its own
   code has run. It is preloaded, so the executable is the very one that real runs use.
   `process/server.rs` describes the streams. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void serve(void) {
    int orders = dup(2), status = 0;
    struct rusage usage = {0};
    char reply[64], order;
    dup2(open("/dev/null", O_WRONLY), 2);
    unsetenv("LD_PRELOAD");
    for (;;) {
        int length = snprintf(reply, sizeof reply, "%cmalpan %d %ld %s\n", 0, status != 0, usage.ru_maxrss * 1024,
                              WIFSIGNALED(status) ? "Signal" : "");
        if (write(1, reply, length) != length || read(orders, &order, 1) != 1) _exit(0);
        pid_t child = fork();
        if (child == 0) return;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
    }
}
