import atexit
import gc

from landalike.cli import main


def run() -> None:
    # A command is mostly imports, whose objects all live to its end: collecting among them only takes time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    main(prog_name="landalike")


if __name__ == "__main__":
    run()
