"""This module makes every scene slow, and lets a test say when each task of a window ends."""

from gdviz.scene.scene import Scene


class SlowTasks:
    """SlowTasks stands in for the window's threads. It runs a task when the test asks, in the same thread."""

    def __init__(self, app, monkeypatch):
        self.app, self.jobs, self.launched = app, app.window.jobs, []
        self.jobs.launch = lambda task, when_done: self.launched.append((task, when_done))
        app.waits_for_tasks = False
        monkeypatch.setattr(Scene, "is_laborious", True)

    def end_one(self, place=-1):
        task, when_done = self.launched.pop(place)
        task.run()
        when_done()
        self.app.pass_events()

    def end_all(self):
        """End every task. The cancelled ones end too, as their threads would."""
        while self.launched:
            self.end_one(0)

    def go_on_to(self, title):
        """End tasks until the window waits for one with this title."""
        while self.jobs.task.title != title:
            self.end_one()
