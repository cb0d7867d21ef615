"""These pages serve the tests of the window and the web page, which no edit of the course should break."""

from gdviz.core.data.scaling import Scaling
from gdviz.core.geometry.box import Box
from gdviz.lessons.page import Beat, Page
from gdviz.scene.cameras import Camera
from gdviz.scene.samples import sample_scene
from gdviz.scene.teaching import Quiz
from gdviz.scene.view import Hidden, PanelName

TWO_HOUSES = sample_scene("two-houses").with_changes(
    scaling=Scaling.NONE,
    default_scaling=False,
    start=(0.0, 0.0),
    alpha=0.1,
    panels=(PanelName.CONTOUR,),
    hidden=(Hidden.FUTURE, Hidden.READOUT, Hidden.HEADINGS),
)

# The step from (320, 330) lands on (278.5, 264.5).
NEXT_STEP = Page(
    TWO_HOUSES.with_run(start=(320.0, 330.0)),
    (Beat(quiz=Quiz.ASK), Beat(quiz=Quiz.REVEAL, caption="It lands on {next_theta}.")),
    cameras=(Camera(PanelName.CONTOUR, Box(0, 750, 0, 750), zoomed=True),),
    heading="One step",
)

SAYS_ALPHA = Page(TWO_HOUSES, (Beat(caption="This run has α = {alpha}."),), heading="A good α")
