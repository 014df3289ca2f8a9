"""Sections of a config, and the algorithm's parts: how one is named, built and held to its interface."""

import contextlib
import copy
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, SupportsIndex, TypeVar

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from privlsvi.core import stored
from privlsvi.core.arrays import Floats
from privlsvi.core.errors import InputError, allowed, bad_value, invalid, suggest
from privlsvi.core.userfiles import is_ours, load_object, reference_to, split_reference


def as_number(value: Any) -> Any:
    """Let 1e6 and "1e6" count as numbers, and keep `yes` from counting as 1."""
    if isinstance(value, bool):
        raise ValueError("a number is needed")
    if isinstance(value, str):
        with contextlib.suppress(ValueError):
            return float(value)
    return value


def as_word(value: Any) -> Any:
    """Built-in names ignore case. A "file.py:Name" is left as it is."""
    return value.strip().lower().replace("-", "_") if isinstance(value, str) and ".py" not in value else value


Real = Annotated[float, BeforeValidator(as_number)]
Whole = Annotated[int, BeforeValidator(as_number)]
Word = BeforeValidator(as_word)


def reject_unknown(prefix: str, given: Iterable[object], known: Iterable[str]) -> None:
    """Raise for the first given key that is not known."""
    names = list(known)
    for key in given:
        if str(key).isdigit():
            raise InputError(
                f"{prefix}{key} is not a key; a comma inside a number splits it in two. "
                "Write 2.5, not 2,5, and 1000, not 1,000."
            )
        if key not in names:
            fix = "put a space after the colon." if ":" in str(key) else suggest(key, names)
            raise InputError(f"{prefix}{key} is not a known key; {fix}")


class Section(BaseModel):
    """Checked, immutable keys of a config. A field's description, if any, completes "it must be ..."."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    prefix: ClassVar[str] = ""

    def __init__(self, /, **values: Any) -> None:
        reject_unknown(self.prefix, values, type(self).model_fields)
        try:
            super().__init__(**values)
        except ValidationError as error:
            raise self._refusal(error, values) from None
        for name, value in values.items():
            if isinstance(value, bool) and not isinstance(getattr(self, name), bool):
                raise bad_value(self.prefix + name, value, "a number")

    @classmethod
    def _refusal(cls, error: ValidationError, values: dict[str, Any]) -> InputError:
        first = error.errors()[0]
        if not first["loc"]:
            return InputError(f"{cls.__name__}: {first['msg']}")
        name = str(first["loc"][0])
        field = cls.model_fields[name]
        key = field.title or cls.prefix + name
        annotation = field.rebuild_annotation()
        if name not in values:
            return InputError(f"{key} is missing; it must be {field.description or allowed(annotation) or 'given'}.")
        if field.description:
            return bad_value(key, values[name], field.description)
        return invalid(key, values[name], annotation, error)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if is_ours(cls):
            stored.CLASSES[cls.__name__] = cls

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        if not is_ours(type(self)):
            return super().__reduce_ex__(protocol)
        state = {"format": stored.FORMAT, "values": dict(self), "given": self.model_fields_set}
        return stored._unpickle, (type(self).__name__,), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A field that is younger than the pickle takes its default."""
        if "format" in state:
            ours = stored.current(self, state)
            state = {"__dict__": ours["values"], "__pydantic_fields_set__": ours["given"]}
        fields = type(self).model_fields
        younger = {name: field.default for name, field in fields.items() if not field.is_required()}
        super().__setstate__(state | {"__dict__": younger | self._before_they_existed() | state["__dict__"]})

    def _before_they_existed(self) -> dict[str, Any]:
        """The values that younger fields stood at, where those are not their defaults."""
        return {}

    def given(self) -> dict[str, Any]:
        """The fields that were set, by dotted key."""
        return {self.prefix + name: getattr(self, name) for name in self.model_fields_set}


class Part(Section):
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
    def keeps_default(cls, field: str) -> bool:
        """Whether the field's default wins over the method's, as one that a user's class declares does."""
        declaring = (base for base in cls.__mro__ if field in {*vars(base), *vars(base).get("__annotations__", ())})
        return not is_ours(next(declaring)) and not cls.model_fields[field].is_required()


P = TypeVar("P", bound=Part)
F = TypeVar("F", bound=Callable[..., Any])


def class_of(kind: type[P], built_in: Mapping[str, type[P]], choice: object) -> type[P]:
    """The class of a part that is given as a built-in name, as "file.py:Name" or as an object."""
    if isinstance(choice, kind):
        return _require_interface(type(choice))
    if inspect.isclass(choice):
        raise InputError(f"{kind.key} is the class {choice.__name__}; call it, as in {choice.__name__}().")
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
    for base in (base for base in kind.__mro__ if is_ours(base) and not is_ours(kind)):
        for name, ours in vars(base).items():
            if name.startswith(("_", "model_")) or name in ("name", "updates"):  # The package does not call these.
                continue
            if name in kind.model_fields and (hasattr(ours, "__get__") or name in ("key", "prefix")):
                raise InputError(
                    f"{reference_to(kind)} has a parameter {name}, a name that {kind.interface} uses; rename it."
                )
            if inspect.isfunction(ours):
                _require_signature(kind, name, list(inspect.signature(ours).parameters), getattr(ours, "offers", ()))
    return kind


def _require_signature(kind: type, name: str, parameters: list[str], offered: Sequence[str]) -> None:
    method = getattr(kind, name)
    takes_self = inspect.isfunction(inspect.getattr_static(kind, name))
    try:
        further = dict.fromkeys(asked_for(method, offered, len(parameters) - (not takes_self)))
        inspect.signature(method).bind(*(parameters if takes_self else parameters[1:]), **further)
    except TypeError:
        wanted = ", ".join(parameters)
        raise InputError(f"{reference_to(kind)}.{name} must be a method that takes ({wanted}).") from None
    except ValueError:  # A function of C, such as one of NumPy's, may have no signature to read.
        return


def offers(*names: str) -> Callable[[F], F]:
    """Marks an interface's method, whose subclasses may add these parameters to have them passed."""

    def marked(method: F) -> F:
        vars(method)["offers"] = names
        return method

    return marked


def asked_for(method: Callable[..., Any], offered: Sequence[str], usual: int) -> list[str]:
    """The offered names that follow the method's usual parameters, and have no default."""
    try:
        further = list(inspect.signature(method).parameters.values())[usual:]
    except ValueError:  # A function of C may have no signature to read.
        return []
    return [each.name for each in further if each.name in offered and each.default is each.empty]


def copy_of(part: P) -> P:
    """So that no two uses share what a user's part keeps."""
    if not is_ours(type(part)):
        with contextlib.suppress(TypeError):  # Such as a module or an open file.
            return copy.deepcopy(part)
    return part


def bad_result(part: Part, method: str, found: str, wanted: str) -> InputError:
    return InputError(f"{reference_to(type(part))}.{method} returned {found}; it must return {wanted}.")


def checked_result(part: Part, method: str, result: Any, shape: tuple[int, ...] | None, finite: bool = True) -> Floats:
    """What a part returned, as numbers with no NaN, of this shape if one is given."""
    wanted = "one array of numbers" if shape is None else f"numbers of shape {shape}"
    try:
        array = np.asarray(result)
    except ValueError:
        raise bad_result(part, method, "items of different lengths", wanted) from None
    if array.dtype.kind not in "iuf":
        raise bad_result(part, method, "None" if result is None else f"{array.dtype} values", wanted)
    if shape is not None and array.shape != shape:
        raise bad_result(part, method, f"shape {array.shape}", wanted)
    if not (np.isfinite(array) if finite else ~np.isnan(array)).all():
        raise bad_result(part, method, "NaN" if np.isnan(array).any() else "infinity", "finite numbers")
    return array
