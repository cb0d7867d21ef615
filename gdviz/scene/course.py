"""Each machine-learning course has conventions of its own, which gdviz can follow."""

from gdviz.core.base.record import Record
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rules import USUAL_BETA
from gdviz.core.methods.settings import Settings
from gdviz.i18n import phrase
from gdviz.scene.scene import Scene
from gdviz.scene.view import Notation


class Course(Record, frozen=True):
    """A Course says how J is written, what the parameters are called, and how to scale and to count."""

    title: str = phrase("Standard (θ)")
    cost: Cost = Cost.HALF_MEAN
    notation: Notation = Notation.THETA
    scaling: Scaling | None = None  # with None, each data set is scaled as suits it
    sample_std: bool = False
    scale_y: bool = False
    in_epochs: bool = False
    beta: float = USUAL_BETA

    def __post_init__(self) -> None:
        Settings(beta=self.beta)  # this raises InputError for a β that no run could have

    @classmethod
    def of(cls, scene: Scene) -> "Course":
        """Return the conventions that a scene follows."""
        fit = scene.last_fit
        return cls(
            title=title_for(fit.cost, scene.view.notation, STANDARD),
            cost=fit.cost,
            notation=scene.view.notation,
            sample_std=fit.sample_std,
            scale_y=fit.scale_y,
            in_epochs=scene.runs.in_epochs,
            beta=scene.runs.current.beta,
        )

    def is_written_in(self, scene: Scene) -> bool:
        """Tell whether the scene writes J and the parameters as this course does."""
        return (self.cost, self.notation) == (scene.last_fit.cost, scene.view.notation)


STANDARD = Course()
COURSES = (
    STANDARD,
    Course(phrase("Ng, in Octave"), sample_std=True),
    Course(phrase("Ng, in Python"), notation=Notation.WB),
    Course("Stanford CS229", Cost.HALF_SUM),
    Course(phrase("Hung-yi Lee"), Cost.SUM, Notation.WB),
    Course(phrase("Google's crash course"), Cost.MEAN, Notation.WB),
    Course("Géron", Cost.MEAN),
    Course(phrase("Dive into Deep Learning"), notation=Notation.WB, in_epochs=True),
    Course("PyTorch, Keras", Cost.MEAN, Notation.WB, in_epochs=True),
)
OTHER_TITLE = phrase("Other")


def title_for(cost: Cost, notation: Notation, preferred: Course) -> str:
    """Name the course that writes J and the parameters so: the preferred one, the standard, or "Other"."""
    for course in (preferred, STANDARD):
        if (course.cost, course.notation) == (cost, notation):
            return course.title
    return OTHER_TITLE
