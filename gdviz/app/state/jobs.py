"""A job is one thing that the user asked for, such as an undo or a save. Jobs take turns.

A job is written as an `async def`. Each change that it makes is whole: it awaits the tasks that the change
needs, and only then makes it, in one step. No other job of the same queue runs in between. If the queue is
idle, a job that awaits no task is over before the call that started it returns.
"""

from collections import deque
from collections.abc import Callable, Coroutine, Generator
from functools import partial, wraps
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar

from gdviz.app.state.signal import Signal
from gdviz.app.state.task import Task
from gdviz.errors import CancelledError

P = ParamSpec("P")
T = TypeVar("T")
# A Launch runs a task in another thread, and then calls the given function in the window's thread.
Launch = Callable[[Task[Any], Callable[[], None]], None]


class Job(Generic[T]):
    """A Job is a coroutine that has a place in a queue.

    When one job starts another and awaits it, the other leaves the queue and becomes part of the first.
    """

    def __init__(self, steps: Coroutine[Any, None, T], queue: "deque[Job[Any]]") -> None:
        self.steps = steps
        self._queue = queue

    def __await__(self) -> Generator[Any, None, T]:
        assert self in self._queue, "only the job that started this one can await it, and only once"
        self._queue.remove(self)
        return self.steps.__await__()


class Jobs:
    """Jobs is a queue in which only the first job is under way."""

    def __init__(self, launch: Launch | None = None) -> None:
        self.launch = launch  # Without it, tasks are run on the spot, as suits a program with no window.
        self.task_changed: Signal[[]] = Signal()  # A wait has begun or ended.
        self.cancelled: Signal[[]] = Signal()
        self.task: Task[Any] | None = None  # The first job is waiting for this task.
        self._queue: deque[Job[Any]] = deque()
        self._when_idle: deque[Callable[[], object]] = deque()
        self._is_in_a_step = False

    @property
    def is_idle(self) -> bool:
        return not self._queue

    def start(self, steps: Coroutine[Any, None, T]) -> Job[T]:
        """Run a job now, or as soon as those before it are over."""
        job = Job(steps, self._queue)
        self._queue.append(job)
        self._go_on()
        return job

    def when_idle(self, act: Callable[[], object]) -> None:
        """Call a function now or, if there are jobs, once they are all over."""
        if self.is_idle:
            act()
        else:
            self._when_idle.append(act)

    def cancel(self) -> None:
        """End the job that is waiting for a task, unless that task has passed its point of no return."""
        if self.task and self.task.cancel():
            self._resume(self.task)

    def drop_all(self) -> None:
        """Cancel the job that is under way, and forget those behind it."""
        while len(self._queue) > 1:
            self._queue.pop().steps.close()
        self._when_idle.clear()
        self.cancel()

    def overtake(self, steps: Coroutine[Any, None, T]) -> None:
        """Start a job that makes all earlier ones pointless."""
        self.drop_all()
        self.start(steps)

    def _go_on(self) -> None:
        """Run the jobs, and then the functions that waited for them, until a job has to wait for a task."""
        while self._can_go_on():
            act = self._take_a_step if self._queue else self._when_idle.popleft()
            try:
                act()
            except BaseException:
                self._go_on()  # One job's fault must not hold up the others.
                raise

    def _can_go_on(self) -> bool:
        if self._is_in_a_step or self.task:
            return False
        return bool(self._queue or self._when_idle)

    def _take_a_step(self) -> None:
        """Run the first job up to its next task, or to its end."""
        task = None
        self._is_in_a_step = True
        try:
            task = self._queue[0].steps.send(None)
        except StopIteration:
            pass
        except CancelledError:
            self.cancelled.emit()
        finally:
            self._is_in_a_step = False
            if task is None:  # The job is over, whether it returned or raised an error.
                self._queue.popleft()
        if task is not None:
            self._wait_for(task)

    def _wait_for(self, task: Task[Any]) -> None:
        if self.launch is None:
            task.run()
            return
        self.task = task
        self.task_changed.emit()
        self.launch(task, partial(self._resume, task))

    def _resume(self, task: Task[Any]) -> None:
        if task is self.task:  # A cancelled task ends long after its job did, and is then ignored.
            self.task = None
            self.task_changed.emit()
            self._go_on()


class HasJobs(Protocol):
    """An object must have a queue of jobs if its methods are to be marked with @job."""

    jobs: Jobs


Owner = TypeVar("Owner", bound=HasJobs)


def job(
    method: Callable[Concatenate[Owner, P], Coroutine[Any, None, T]],
) -> Callable[Concatenate[Owner, P], Job[T]]:
    """Make each call of an async method start it as a job, in the queue `self.jobs`."""

    @wraps(method)
    def start(owner: Owner, /, *arguments: P.args, **keywords: P.kwargs) -> Job[T]:
        return owner.jobs.start(method(owner, *arguments, **keywords))

    return start
