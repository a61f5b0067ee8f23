/* Preloaded into a node: each SIGUSR2 sets its wall clock an hour ahead, or right again. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <time.h>

static volatile sig_atomic_t ahead;
static int (*real_clock_gettime)(clockid_t, struct timespec *);

static void step(int number) {
    (void)number;
    ahead = 3600 - ahead;
}

__attribute__((constructor)) static void start(void) {
    signal(SIGUSR2, step);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    if (!real_clock_gettime) real_clock_gettime = dlsym(RTLD_NEXT, "clock_gettime");
    int failed = real_clock_gettime(clock, time);
    if (!failed && clock == CLOCK_REALTIME) time->tv_sec += ahead;
    return failed;
}
