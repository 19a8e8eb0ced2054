"""What a program can rely on: the public names, and the commands with their options.

At a release, `python -m tests.released.surface` writes them to surface.json.
"""

import dataclasses
import inspect
import json
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import bagels_retro
from bagels_retro.cli import cli

FILE = Path(__file__).with_name("surface.json")
INSIDES = re.compile(r"bagels_retro\.(ui|cli|exhibit|__main__)\b")
DOCUMENTED = ("bagels_retro.ui.handwriting:recognise",)
DEFINITION = re.compile(r"^(?:def |class )?([A-Za-z]\w*)(?:\(|:|, | = )", re.MULTILINE)


def look_up(name):
    module, _, path = name.partition(":")
    value = import_module(module)
    for part in path.split("."):
        if dataclasses.is_dataclass(value) and part in value.__dataclass_fields__:
            return None  # a field with no default is no attribute of its class
        value = getattr(value, part)
    return value


def parameters(value):
    """Each as `name`, with `*` before it if it cannot be positional and `=` after if optional."""
    if not (inspect.isfunction(inspect.unwrap(value)) or inspect.isclass(value)):
        return []
    if (inspect.isclass(value) and issubclass(value, Exception)) or hasattr(value, "__members__"):
        return []
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + each.name
        + ("" if each.default is each.empty else "=")
        for each in inspect.signature(value).parameters.values()
    ]


def names():
    yield from DOCUMENTED
    yield from (f"bagels_retro:{name}" for name in bagels_retro.__all__)
    for found in pkgutil.walk_packages(bagels_retro.__path__, "bagels_retro."):
        if INSIDES.match(found.name):
            continue
        module = import_module(found.name)
        for name in sorted(set(DEFINITION.findall(inspect.getsource(module))) & set(vars(module))):
            yield f"{found.name}:{name}"
            if inspect.isclass(value := getattr(module, name)) and value.__module__ == found.name:
                members = {*vars(value), *getattr(value, "__dataclass_fields__", ())}
                yield from (f"{found.name}:{name}.{m}" for m in sorted(members) if m[0] != "_")


def commands():
    return {
        name: [spelling for param in command.params for spelling in param.opts]
        for name, command in cli.commands.items()
    }


if __name__ == "__main__":
    signatures = {name: " ".join(parameters(look_up(name))) for name in names()}
    FILE.write_text(json.dumps({"names": signatures, "commands": commands()}, indent=1) + "\n")
