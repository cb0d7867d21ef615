"""The BodyView is the widget that shows a page's points and its picture."""

from gdviz.app.widgets.painted import Painted
from gdviz.lessons.slide import Slide
from gdviz.render.canvas.canvas import Canvas
from gdviz.render.slides.body import changed_area, paint_body
from gdviz.text.typesetting.markup import Text, plain


class BodyView(Painted):
    """A BodyView repaints only the points that have changed, since their numbers may follow the step."""

    slide: Slide[Text] | None = None

    def show_slide(self, slide: Slide[Text] | None) -> None:
        if slide != self.slide:
            self.update(changed_area(self.slide, slide, self.rect(), self.style_))
            self.slide = slide
            self.setAccessibleName(_in_words(slide) if slide else "")

    def draw(self, canvas: Canvas) -> None:
        if self.slide:
            paint_body(canvas, self.slide)


def _in_words(slide: Slide[Text]) -> str:
    picture = [slide.picture_words] if slide.picture and slide.picture_words else []
    return " ".join([*picture, *map(plain, slide.points[: slide.revealed])])
