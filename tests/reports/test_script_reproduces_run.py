"""The NumPy script arrives where the run does, under every convention and method."""

import runpy

import pytest
from numpy.testing import assert_allclose

from gdviz.edits.functions import with_landscape
from gdviz.reports.numpy_script import numpy_script
from tests.scenes import HOUSES, SCENES, finished


@pytest.mark.parametrize("step", [0, 25])
@pytest.mark.parametrize(
    "scene", [*SCENES.values(), with_landscape(HOUSES, "valleys")], ids=[*SCENES, "hills"]
)
def test_the_numpy_script_reproduces_the_run(scene, step, tmp_path, capsys):
    analysis, script = finished(scene), tmp_path / "run.py"
    script.write_text(numpy_script(analysis, step), "utf-8")
    made, reached = runpy.run_path(str(script)), step or analysis.run.end
    theta = [made["b"], *made["w"]] if scene.view.notation == "wb" else made["theta"]
    assert_allclose(theta, analysis.run.theta(reached), rtol=1e-7, atol=1e-12)
    assert float(capsys.readouterr().out.split("J =")[1]) == pytest.approx(analysis.run.cost(reached))
