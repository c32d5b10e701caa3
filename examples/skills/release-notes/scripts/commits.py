"""Lists the commits since a revision, or since the last tag, oldest first."""

import subprocess
import sys


def last_tag():
    found = subprocess.run(["git", "describe", "--tags", "--abbrev=0"], capture_output=True, text=True)
    return found.stdout.strip()


def main():
    since = sys.argv[1] if len(sys.argv) > 1 else last_tag()
    span = f"{since}..HEAD" if since else "HEAD"
    log = subprocess.run(["git", "log", "--reverse", "--no-merges", "--format=- %s (%h)", "--end-of-options", span])
    return log.returncode


if __name__ == "__main__":
    sys.exit(main())
