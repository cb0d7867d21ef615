"""A panel with too little room says so, and leaves out a label that could not be read."""

from gdviz.scene.view import PanelName

MANY = "scalings", "data", "contour", "cost", "sweep", "normal", "step"


def test_narrow_panels_say_why_they_are_blank_and_cut_up_no_words(app):
    panels = tuple(map(PanelName, MANY))
    app.workspace.edit(lambda analysis: analysis.scene.with_fit(hold_out=0.3).with_view(panels=panels))
    app.wait_for(lambda: app.workspace.analysis.ready)
    whole_words = {"Lowest", "held", "out", "J:", "degree"}
    blank, labelled = 0, 0
    for width in (1920, 1300, 1100, 1024, 900, 800):
        app.resize(width, 768)
        for name, view in app.window.main_area.panel_grid.views.items():
            words = " ".join(line.text.strip() for line in app.texts(name))
            assert ("Too small to draw" in words) == (not view.renderer.panes)
            blank += not view.renderer.panes
        words = " ".join(line.text for line in app.texts("sweep")).replace("-", " ").split()
        if any(word.startswith("L") for word in words):
            assert whole_words <= set(words)
            labelled += 1
    assert blank and labelled
