#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <sched.h>

// The system's Qt is not instrumented and locks with futexes, so the thread sanitizer cannot see that a task starts
// after it was queued. The linker sends Earmark's calls through these functions, which state the order that Qt
// promises. Suppressing the reports instead would hide every race inside a task.

#define WRAPPER(symbol) asm("__wrap_" symbol)
#define ORIGINAL(symbol) asm("__real_" symbol)
#define START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"
#define DESTROY "_ZN11QThreadPoolD1Ev"
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

using Slot = QtPrivate::QSlotObjectBase;

bool qtWait(QThreadPool* pool, int milliseconds) ORIGINAL(WAIT);
void qtDestroy(QThreadPool* pool) ORIGINAL(DESTROY);
bool qtInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) ORIGINAL(INVOKE);

void orderedStart(QThreadPool* pool, std::function<void()> task, int priority) WRAPPER(START);
bool orderedWait(QThreadPool* pool, int milliseconds) WRAPPER(WAIT);
void orderedDestroy(QThreadPool* pool) WRAPPER(DESTROY);
bool orderedInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) WRAPPER(INVOKE);

using Entry = int (*)(void*);
int sanitizersClone(Entry entry, void* stack, int flags, void* argument, int* handle) asm("__interceptor_clone");
int cloneApart(Entry entry, void* stack, int flags, void* argument, int* handle) asm("clone");

namespace {

class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, std::function<void()> task) : m_pool(pool), m_task(std::move(task)) {}

    ~OrderedTask() override
    {
        __tsan_acquire(this);
        m_task = nullptr;
        __tsan_release(m_pool);
    }

    void run() override
    {
        __tsan_acquire(this);
        // A pool of one thread runs its tasks in turn, even if the thread is replaced.
        if (m_pool->maxThreadCount() == 1)
            __tsan_acquire(m_pool);
        m_task();
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_task;
};

class OrderedSlot : public Slot {
public:
    explicit OrderedSlot(Slot* slot) : Slot(serve), m_slot(slot) {}

private:
    static void serve(int request, Slot* base, QObject* receiver, void** arguments, bool* /*isEqual*/)
    {
        auto* self = static_cast<OrderedSlot*>(base);
        __tsan_acquire(self);
        if (request == Call) {
            self->m_slot->call(receiver, arguments);
            __tsan_release(self); // The caller may hold the last reference
        } else if (request == Destroy) {
            self->m_slot->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_slot;
};

} // namespace

void orderedStart(QThreadPool* pool, std::function<void()> task, int priority)
{
    auto* ordered = new OrderedTask(pool, std::move(task));
    __tsan_release(ordered);
    pool->start(ordered, priority);
}

bool orderedWait(QThreadPool* pool, int milliseconds)
{
    const bool isDone = qtWait(pool, milliseconds);
    if (isDone)
        __tsan_acquire(pool);
    return isDone;
}

void orderedDestroy(QThreadPool* pool)
{
    qtDestroy(pool);
    __tsan_acquire(pool);
}

bool orderedInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result)
{
    auto* ordered = new OrderedSlot(slot);
    __tsan_release(ordered);
    return qtInvoke(receiver, ordered, type, result);
}

// QProcess shares its memory with a child until that starts its program, which wrecks the sanitizer's own state.
int cloneApart(Entry entry, void* stack, int flags, void* argument, int* handle)
{
    return sanitizersClone(entry, stack, flags & ~CLONE_VM, argument, handle);
}
