"""The errors that are the user's to mend, and so are shown as a message."""

from collections.abc import Sequence


class InputError(Exception):
    """Bad input. The message names the cause, and `code` names its kind for programs."""

    code = "bad_input"

    def __init__(self, message: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.suggestions = list(suggestions)


class NotFoundError(InputError):
    code = "not_found"

    def __init__(self, message: str, suggestions: Sequence[str] = (), given: str = "") -> None:
        super().__init__(message, suggestions)
        self.given = given
        """The name that each suggestion could stand in for."""


class ConflictError(InputError):
    """Writing would lose something that is there."""

    code = "conflict"


class TooLargeError(InputError):
    code = "too_large"


class StorageError(InputError):
    """The data folder cannot be read or written."""

    code = "storage"
