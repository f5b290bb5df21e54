"""Effects and music."""

from collections.abc import Callable

from ..arguments import require_function
from ..front import Front, behind
from ..settings import Settings
from .assets import Assets
from .speaker import Speaker


class Loop:
    """An effect that repeats, from `Audio.loop`."""

    def __init__(self, stop: Callable[[], None]) -> None:
        self._stop = stop

    def stop(self) -> None:
        """End it. A second call does nothing."""
        self._stop()


class Audio(Front[Speaker]):
    """Plays at the volumes in `settings`. With no audio device it plays in silence.

    Music starts, and volumes change, when the `UI` that was given this draws.
    """

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self._inner = Speaker(behind(assets), settings)

    def play(self, name: str) -> None:
        """Play an effect. If "hit-2.mp3", "hit-3.mp3"... lie beside "hit.mp3", they take turns with it."""
        self._inner.play(name)

    def loop(self, name: str, *, only_while: Callable[[], object] = lambda: True) -> Loop:
        """Repeat an effect until its `stop()`, or the minigame's end. The newest three are heard.

        It is silent while `only_while()` is false, and while the minigame's clock stands still.
        """
        require_function(only_while, "only_while")
        return Loop(self._inner.loop(name, only_while))

    def music(self, name: str | None) -> None:
        """Loop `name` in place of the music that is playing; None stops it. It starts once it is decoded."""
        self._inner.set_music(name)

    def close(self) -> None:
        """Stop everything, and give the mixer back as it was."""
        self._inner.close()
