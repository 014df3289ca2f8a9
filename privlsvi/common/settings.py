"""Validated, immutable settings whose errors name the key, the value and the fix."""

import contextlib
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Self, SupportsIndex

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from privlsvi.common.errors import InputError, bad_value, suggest
from privlsvi.common.services import service
from privlsvi.common.userfiles import is_ours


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


def expectation(error: ValidationError) -> str:
    """What pydantic wanted, in words that complete "it must be ..."."""
    message = error.errors()[0]["msg"]
    wanted = message.removeprefix("Input should be ").split(", unable")[0].split(", got")[0]
    return wanted if message.startswith("Input should be ") else f"valid ({message})"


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


class Settings(BaseModel):
    """One section of a config. Each field's description completes "it must be ..."."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    prefix: ClassVar[str] = ""

    def __init__(self, /, **values: Any) -> None:
        fields = type(self).model_fields
        reject_unknown(self.prefix, values, fields)
        try:
            super().__init__(**values)
        except ValidationError as error:
            if not (place := error.errors()[0]["loc"]):
                raise InputError(f"{type(self).__name__}: {error.errors()[0]['msg']}") from None
            name = str(place[0])
            field = fields[name]
            if name not in values:
                wanted = f"it must be {field.description}" if field.description else "give it a value"
                raise InputError(f"{self.prefix}{name} is missing; {wanted}.") from None
            has_default = not field.is_required() and field.default is not None
            default = f" (the default is {str(field.default).lower()})" if has_default else ""
            raise bad_value(
                self.prefix + name, values[name], (field.description or expectation(error)) + default
            ) from None
        for name, value in values.items():
            if isinstance(value, bool) and not isinstance(getattr(self, name), bool):
                raise bad_value(self.prefix + name, value, "a number")

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        forms = service("pickling")
        return forms.reduce(self) if type(self) in forms.NAMES else super().__reduce_ex__(protocol)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A field that is younger than the pickle takes its default."""
        if "format" in state:
            service("pickling").restore(self, state)
            return
        fields = type(self).model_fields
        younger = {name: each.default for name, each in fields.items() if not each.is_required()}
        super().__setstate__(state | {"__dict__": younger | state["__dict__"]})

    def given(self) -> dict[str, Any]:
        """The fields that were set, by dotted key."""
        return {self.prefix + name: getattr(self, name) for name in self.model_fields_set}

    @classmethod
    def keeps_default(cls, field: str) -> bool:
        """Whether the field's default wins over the method's, as one that a user's class declares does."""
        declaring = (base for base in cls.__mro__ if field in {*vars(base), *vars(base).get("__annotations__", ())})
        return not is_ours(next(declaring))

    def with_defaults(self, defaults: Mapping[str, Any]) -> Self:
        """A copy in which fields take these defaults, by dotted key, unless the user gave or declared their own."""
        unset = [
            name for name in type(self).model_fields.keys() - self.model_fields_set if not self.keeps_default(name)
        ]
        return self.model_copy(
            update={name: defaults[key] for name in unset if (key := self.prefix + name) in defaults}
        )
