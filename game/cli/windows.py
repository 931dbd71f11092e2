"""The commands that open the window."""


def title() -> None:
    from game.ui.launch import launch
    from game.ui.title import Title

    launch(Title())
