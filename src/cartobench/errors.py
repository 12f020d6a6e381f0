"""The one exception that commands show without a traceback."""


class UserError(Exception):
    """A problem that the user can fix. The message is one line and names the cause."""
