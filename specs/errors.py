"""Errors that are meant for the user's eyes."""

from collections.abc import Iterable

_MOST_SUGGESTIONS = 3
_LEAST_SIMILARITY = 0.7
_MOST_CHOICES_SHOWN = 30


class InputError(ValueError):
    """A name, argument or file that cannot be used. The message says where and why."""


class UnknownFactError(LookupError):
    """The vendor's page does not settle what was asked."""


def unknown_name(kind: str, name: object, known: Iterable[str]) -> InputError:
    """An error that suggests the nearest names, or else lists them all if they are few."""
    import difflib  # only a mistake pays for the import

    spellings = {spelling.lower(): spelling for spelling in known}
    message = f"unknown {kind} {name!r}"
    close = difflib.get_close_matches(str(name).lower(), spellings, n=_MOST_SUGGESTIONS, cutoff=_LEAST_SIMILARITY)
    if close:
        message += f"; did you mean {' or '.join(spellings[match] for match in close)}?"
    elif 0 < len(spellings) <= _MOST_CHOICES_SHOWN:
        message += f"; choose from {', '.join(spellings.values())}"
    return InputError(message)
