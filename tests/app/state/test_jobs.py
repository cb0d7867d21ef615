"""Jobs take turns, and a task's result is applied or dropped."""

import pytest

from gdviz.app.state.jobs import Jobs, job
from gdviz.app.state.task import Task
from gdviz.core.base.cancelling import stop_if_cancelled
from gdviz.disk import replacing
from gdviz.errors import InputError


class Desk:
    """A Desk is a queue of jobs whose tasks end only when the test says so."""

    def __init__(self):
        self.launched, self.done = [], []
        self.jobs = Jobs(lambda task, when_done: self.launched.append((task, when_done)))
        self.jobs.cancelled.connect(lambda: self.done.append("cancelled"))

    @job
    async def quick(self, name):
        self.done.append(name)
        return name.upper()

    @job
    async def slow(self, work):
        self.done.append(await Task(work))

    def end(self, place=0):
        task, when_done = self.launched.pop(place)
        task.run()
        when_done()


@pytest.fixture
def desk():
    """Return a fresh Desk."""
    return Desk()


def test_a_job_without_a_task_is_over_at_once(desk):
    desk.quick("a")
    assert desk.done == ["a"] and desk.jobs.is_idle


def test_without_a_window_tasks_run_on_the_spot(desk):
    desk.jobs.launch = None
    desk.slow(lambda _: 7)
    assert desk.done == [7] and desk.jobs.is_idle


def test_jobs_take_turns_and_plain_calls_come_after_them(desk):
    desk.slow(lambda _: "first")
    desk.jobs.when_idle(lambda: desk.done.append("call"))
    desk.quick("second")
    assert desk.done == []
    desk.end()
    assert desk.done == ["first", "second", "call"]


def test_an_awaited_job_is_part_of_the_one_that_awaits_it_and_any_other_comes_after(desk):
    async def outer():
        desk.quick("after")
        desk.done.append(await desk.quick("within"))

    desk.jobs.start(outer())
    assert desk.done == ["within", "WITHIN", "after"]


def test_a_cancelled_result_is_dropped_and_the_next_job_does_not_wait_for_it(desk):
    desk.slow(lambda _: "dropped")
    desk.slow(lambda _: "kept")
    desk.jobs.cancel()
    desk.end(0)
    assert desk.done == ["cancelled"] and not desk.jobs.is_idle
    desk.end(0)
    assert desk.done == ["cancelled", "kept"]


def test_a_result_that_is_on_its_way_can_still_be_cancelled(desk):
    desk.slow(lambda _: "dropped")
    task, when_done = desk.launched.pop()
    task.run()
    desk.jobs.cancel()
    when_done()
    assert desk.done == ["cancelled"]


@pytest.mark.parametrize("check", [lambda progress: progress(0.5), lambda _: stop_if_cancelled()])
def test_cancelled_work_ends_at_its_next_check(desk, check):
    rounds = []

    def work(progress):
        for number in range(5):
            check(progress)
            rounds.append(number)
            if number == 1:
                desk.jobs.cancel()

    desk.slow(work)
    desk.end()
    stop_if_cancelled()  # outside the task there is nothing to stop
    assert rounds == [0, 1]


@pytest.mark.parametrize(
    ("too_late", "content", "done"), [(False, b"old", "cancelled"), (True, b"new", "saved")]
)
def test_a_file_is_replaced_just_if_its_job_goes_on(desk, tmp_path, too_late, content, done):
    path = tmp_path / "work"
    path.write_bytes(b"old")

    def save(progress):
        with replacing(path, progress) as file:
            file.write(b"new")
            if not too_late:
                desk.jobs.cancel()
        desk.jobs.cancel()
        return "saved"

    desk.slow(save)
    desk.end()
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [content] and desk.done == [done]


def test_a_fault_reaches_whoever_ran_the_job_and_holds_no_other_up(desk):
    def refuse(_):
        raise InputError("no")

    desk.slow(refuse)
    desk.quick("next")
    with pytest.raises(InputError):
        desk.end()
    assert desk.done == ["next"] and desk.jobs.is_idle


def test_overtaking_drops_every_earlier_job(desk):
    async def last():
        desk.done.append("last")

    desk.slow(lambda _: "first")
    desk.quick("second")
    desk.jobs.when_idle(lambda: desk.done.append("call"))
    desk.jobs.overtake(last())
    desk.end()
    assert desk.done == ["cancelled", "last"]
