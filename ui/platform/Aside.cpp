#include "ui/platform/Aside.h"

#include <QtGlobal>

#include <future>

#ifdef Q_OS_LINUX
#include <pthread.h>
#endif

namespace goodcard::desktop {

std::jthread runAside(void (*work)())
{
    // It waits to be placed, since glibc takes a thread that has ended for the caller.
    std::promise<void> placed;
    std::jthread thread([work, isPlaced = placed.get_future()] {
        isPlaced.wait();
        work();
    });
#ifdef Q_OS_LINUX
    // A kernel that lets idle cores sleep would have so short a job wait for the caller's.
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        CPU_CLR(sched_getcpu(), &cores);
        pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
    }
#endif
    placed.set_value();
    return thread;
}

} // namespace goodcard::desktop
