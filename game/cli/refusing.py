"""Turning away an option that would have no effect, so that nobody takes a result for what they asked."""

from typer import Context

from content.errors import InputError


def given(context: Context) -> list[str]:
    """The options that were typed, even with their default values, each by its first name."""
    return [
        each.opts[0]
        for each in context.command.params
        if each.param_type_name == "option"
        and (source := context.get_parameter_source(str(each.name)))
        and source.name == "COMMANDLINE"
    ]


def refuse(context: Context, options: str, why: str) -> None:
    """If any of the options, which are parted by spaces, was typed. `why` goes on from its name."""
    for option in given(context):
        if option in options.split():
            raise InputError(f"{option} {why}")
