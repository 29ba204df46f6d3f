"""Errors that are meant for the user's eyes."""

from collections.abc import Iterable


class InputError(ValueError):
    """A name, argument or file that cannot be used. The message says where and why."""


class UnknownFactError(LookupError):
    """The vendor's page does not settle what was asked."""


def unknown_name(kind: str, name: object, known: Iterable[str]) -> InputError:
    import difflib

    spellings = {each.lower(): each for each in known}
    close = difflib.get_close_matches(str(name).lower(), spellings, n=3, cutoff=0.7)
    if close:
        return InputError(f"unknown {kind} {name!r}; did you mean {' or '.join(spellings[each] for each in close)}?")
    choices = f"; choose from {', '.join(spellings.values())}" if 0 < len(spellings) <= 30 else ""
    return InputError(f"unknown {kind} {name!r}{choices}")
