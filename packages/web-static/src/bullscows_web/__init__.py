"""The static page and its exporter. Every start of `bc` imports this, so it stays light."""


def main() -> int:
    """`bc-web`, which is `bc web` for those who have only the core and this package."""
    try:
        from ._command import standalone

        return standalone()
    except KeyboardInterrupt:  # while still importing
        return 130
