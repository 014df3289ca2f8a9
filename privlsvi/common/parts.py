"""What all kinds of part share: how one is named, built and held to its interface."""

import contextlib
import copy
import inspect
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

import numpy as np
from pydantic import ConfigDict, ValidationError

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError, bad_value, suggest
from privlsvi.common.settings import Settings, as_word
from privlsvi.common.userfiles import is_ours, load_object, reference_to, split_reference


class Part(Settings):
    """A replaceable piece of the algorithm. Its annotated class attributes are its parameters."""

    model_config = ConfigDict(allow_inf_nan=False, arbitrary_types_allowed=True)
    key: ClassVar[str]  # The config key that chooses this kind of part.
    interface: ClassVar[str]  # What a user subclasses, for messages.
    name: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "name" not in vars(cls):
            cls.name = cls.__name__

    def __setattr__(self, name: str, value: Any) -> None:
        try:
            super().__setattr__(name, value)
        except ValidationError:
            raise InputError(
                f"{reference_to(type(self))} sets self.{name}, but a part's parameters are fixed; keep state between "
                f"updates in an attribute that starts with an underscore, such as self._{name}."
            ) from None

    @classmethod
    def is_built_in(cls) -> bool:
        return is_ours(cls)


P = TypeVar("P", bound=Part)


def find_part(kind: type[P], built_in: Mapping[str, type[P]], choice: object) -> type[P]:
    """The class that a built-in name or a "file.py:Name" stands for."""
    if not isinstance(choice, str):
        raise bad_value(kind.key, choice, f'one of {", ".join(built_in)}, or "my_file.py:Name"')
    if split_reference(choice) is None:
        if (name := as_word(choice)) not in built_in:
            fix = f'add the class, as in "{choice}:Name".' if choice.endswith(".py") else suggest(name, built_in)
            raise InputError(f"{kind.key} is {choice!r}, which is not known; {fix}")
        return built_in[name]
    found = load_object(choice)
    if not (inspect.isclass(found) and issubclass(found, kind)):
        raise InputError(f"{kind.key} is {choice}, which is of the wrong kind; make it a subclass of {kind.interface}.")
    if inspect.isabstract(found):
        missing = ", ".join(sorted(found.__abstractmethods__))
        raise InputError(f"{kind.key} is {choice}, which lacks the method {missing}; define it.")
    if found.__init__ is not kind.__init__:
        raise InputError(f"{choice} defines __init__; declare each parameter in the class instead, as `x: float = 1`.")
    return _require_interface(found)


def _require_interface(kind: type[P]) -> type[P]:
    """The class, if the package can call each method that it relies on."""
    for base in (base for base in kind.__mro__ if is_ours(base) and not kind.is_built_in()):
        for name, ours in vars(base).items():
            if name.startswith(("_", "model_")) or name in ("name", "updates"):  # The package does not call these.
                continue
            if name in kind.model_fields and (hasattr(ours, "__get__") or name in ("key", "prefix", "adaptive")):
                raise InputError(
                    f"{reference_to(kind)} has a parameter {name}, a name that {kind.interface} uses; rename it."
                )
            if inspect.isfunction(ours):
                _require_signature(kind, name, list(inspect.signature(ours).parameters))
    return kind


def _require_signature(kind: type, name: str, parameters: list[str]) -> None:
    takes_self = inspect.isfunction(inspect.getattr_static(kind, name))
    try:
        inspect.signature(getattr(kind, name)).bind(*parameters[not takes_self :])
    except TypeError:
        raise InputError(
            f"{reference_to(kind)}.{name} must be a method that takes ({', '.join(parameters)})."
        ) from None
    except ValueError:  # A function of C, such as one of NumPy's, may have no signature to read.
        return


def copy_of(part: P) -> P:
    """So that no two uses share what a user's part keeps."""
    if not part.is_built_in():
        with contextlib.suppress(TypeError):  # Such as a module or an open file.
            return copy.deepcopy(part)
    return part


def as_part(kind: type[P], built_in: Mapping[str, type[P]], choice: object) -> P:
    """A part of its own from an object, or from a name with its default parameters."""
    if isinstance(choice, kind):
        _require_interface(type(choice))
        return copy_of(choice)
    if not isinstance(choice, str):
        fix = f"call it, as in {choice.__name__}()" if inspect.isclass(choice) else "give one, or its name"
        raise InputError(f"{kind.key} is {choice!r}, which is no instance of {kind.interface}; {fix}.")
    return find_part(kind, built_in, choice)()


def bad_result(part: Part, method: str, found: str, wanted: str) -> InputError:
    return InputError(f"{reference_to(type(part))}.{method} returned {found}; it must return {wanted}.")


def checked_result(part: Part, method: str, result: Any, shape: tuple[int, ...], finite: bool = True) -> Floats:
    """What a part returned, as floats of this shape with no NaN."""
    try:
        array = np.asarray(result)
    except ValueError:
        raise bad_result(part, method, "items of different lengths", f"numbers of shape {shape}") from None
    if array.shape != shape or array.dtype.kind not in "iuf":
        found = f"shape {array.shape}" if array.dtype.kind in "iuf" else f"{array.dtype} values"
        raise bad_result(part, method, "None" if result is None else found, f"numbers of shape {shape}")
    if np.count_nonzero(np.isfinite(array) if finite else ~np.isnan(array)) < array.size:
        raise bad_result(part, method, "NaN" if np.isnan(array).any() else "infinity", "finite numbers")
    return array
