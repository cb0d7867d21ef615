"""The errors that are meant for the user's eyes."""


class InputError(ValueError):
    """Bad input. The message names the cause and is shown as it is."""


class CancelledError(Exception):
    """The user stopped a long task."""
