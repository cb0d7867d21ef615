"""This module defines the errors that the user causes, as opposed to faults in the program."""


class InputError(ValueError):
    """An InputError refuses bad input. Its message names the cause, and is shown to the user as it is."""


class CancelledError(Exception):
    """A CancelledError ends a long task that the user has stopped."""
