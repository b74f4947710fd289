"""Litera's public surface, a line an item. Run as a script at a release, it prints the snapshot."""

import importlib
import inspect

import click

import litera.cli
from litera.cli.main import ModuleGroup
from litera.web import create_app

PUBLIC_MODULES = [
    *("errors", "words", "runs", "web"),
    *("wheel", "wheel.audit", "wheel.export", "bag", "bag.play", "pangram"),
]


def public_objects():
    for path in PUBLIC_MODULES:
        module = importlib.import_module(f"litera.{path}")
        yield from ((f"{path}.{name}", getattr(module, name)) for name in module.__all__)


def signature(function):
    """`a b? | c?`: a is required, b is optional, and c can be given only by name."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return "|"

    def written(*kinds):
        return [p.name + "?" * (p.default is not p.empty) for p in parameters if p.kind in kinds]

    kind = inspect.Parameter
    positional = written(kind.POSITIONAL_ONLY, kind.POSITIONAL_OR_KEYWORD)
    return " ".join([*positional, "|", *written(kind.KEYWORD_ONLY)])


def calls():
    for name, value in public_objects():
        yield f"{name}: {signature(value) if callable(value) else '|'}"
        if inspect.isclass(value) and value.__module__.startswith("litera."):
            inherited = dir(tuple) + dir(Exception)
            for member in sorted({*dir(value), *getattr(value, "__dataclass_fields__", ())}):
                found = getattr(value, member, None)
                if not member.startswith("_") and member not in inherited:
                    takes = signature(found) if inspect.isroutine(found) else "|"
                    yield f"{name}.{member}: {takes}"


def commands(command=None, path="litera"):
    """Each command that does work, with the words that call it."""
    command = command or ModuleGroup(litera.cli)
    if not isinstance(command, click.Group):
        yield path, command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        yield from commands(command.get_command(context, name), f"{path} {name}")


def flags():
    for path, command in commands():
        arguments, names = [], []
        for each in command.params:
            optional = "?" * (not each.required)
            if isinstance(each, click.Argument):
                arguments.append(f"argument{len(arguments) + 1}{optional}")
                continue
            names += [flag + optional for flag in each.opts + each.secondary_opts]
            names += [f"{each.opts[-1]}={choice}?" for choice in getattr(each.type, "choices", ())]
        yield f"{path}: {' '.join([*arguments, '|', *names])}"


def routes():
    api = create_app().openapi()

    def fields(schema, prefix="", depth=3):
        if "$ref" in schema:
            schema = api["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
            yield from fields(inner, prefix, depth)
        for name, inner in schema.get("properties", {}).items() if depth else ():
            yield prefix + name, name in schema.get("required", ())
            yield from fields(inner, f"{prefix}{name}.", depth - 1)

    def body(part):
        return dict(fields(part.get("content", {}).get("application/json", {}).get("schema", {})))

    for path, methods in api["paths"].items():
        for method, operation in methods.items():
            asked = body(operation.get("requestBody", {}))
            asked |= {each["name"]: each["required"] for each in operation.get("parameters", ())}
            names = [name + "?" * (not required) for name, required in asked.items()]
            yield f"{method.upper()} {path}: | {' '.join(names)}".strip()
            for status, reply in operation["responses"].items():
                names = [f"{name}?" for name in body(reply)]
                yield f"{method.upper()} {path} {status}: | {' '.join(names)}".strip()


def surface():
    return [*calls(), *flags(), *routes()]


def breaks(released, present):
    """What a program that was written for the released lines could trip over."""
    now = dict(line.split(": ") for line in present)
    for name, before in (line.split(": ") for line in released):
        if name not in now:
            yield f"{name} is gone"
            continue
        old, new = before.split(), now[name].split()
        order, new_order = ([each.rstrip("?") for each in side] for side in (old, new))
        if new_order[: old.index("|")] != order[: old.index("|")]:
            yield f"{name} takes its arguments in another order"
        yield from (f"{name} lost {each}" for each in order if each not in new_order)
        needed = (each for each in new if not each.endswith("?") and each not in old)
        # A field of a new, optional object is required only of those who give that object.
        is_met = (each for each in needed if each.rpartition(".")[0] in ("", *order))
        yield from (f"{name} now requires {each}" for each in is_met)


if __name__ == "__main__":
    print("\n".join(surface()))  # noqa: T201
