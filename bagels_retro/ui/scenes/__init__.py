"""The scenes, by name. Each is imported when it is first opened, to keep the launch quick."""

from importlib import import_module
from typing import TYPE_CHECKING

from bagels_retro.modes import MODES
from bagels_retro.modes.mode import Options

if TYPE_CHECKING:
    from bagels_retro.ui.app import App
    from bagels_retro.ui.scenes.scene import Scene

SCENES = {
    "gallery": "gallery.Gallery",
    **dict.fromkeys(MODES, "play.Play"),
    "compare": "compare.Compare",
    "compare-table": "compare.Compare",
    "generators": "lab.Lab",
    "generators-clock": "lab.Lab",
    "generators-altair": "lab.Lab",
    "family": "family.Family",
}


def build_scene(app: "App", name: str, options: Options) -> "Scene":
    module, kind = SCENES[name].split(".")
    scene: Scene = getattr(import_module(f"{__name__}.{module}"), kind)(app, name, options)
    return scene
