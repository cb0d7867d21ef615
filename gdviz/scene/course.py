"""A course's conventions: how it writes J, what it calls the parameters, and how it scales and counts."""

from gdviz.core.base.record import Record
from gdviz.core.costs.conventions import Cost
from gdviz.core.data.scaling import Scaling
from gdviz.core.methods.rules import USUAL_BETA
from gdviz.core.methods.settings import Settings
from gdviz.i18n import phrase
from gdviz.scene.scene import Scene
from gdviz.scene.view import Notation


class Course(Record, frozen=True):
    title: str = phrase("Standard (θ)")
    cost: Cost = Cost.HALF_MEAN
    notation: Notation = Notation.THETA
    scaling: Scaling | None = None  # None: as suits each data set
    sample_std: bool = False
    scale_y: bool = False
    in_epochs: bool = False
    beta: float = USUAL_BETA

    def __post_init__(self) -> None:
        Settings(beta=self.beta)  # which checks it

    @classmethod
    def of(cls, scene: Scene) -> "Course":
        fit = scene.last_fit
        title = title_for(fit.cost, scene.view.notation, STANDARD)
        switches = fit.sample_std, fit.scale_y, scene.runs.in_epochs
        return cls(title, fit.cost, scene.view.notation, None, *switches, scene.runs.current.beta)

    def is_written_in(self, scene: Scene) -> bool:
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
    """The preferred course's, for as long as J and the parameters are written its way."""
    alike = (each for each in (preferred, STANDARD) if (each.cost, each.notation) == (cost, notation))
    return next((each.title for each in alike), OTHER_TITLE)
