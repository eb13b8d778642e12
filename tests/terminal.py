"""Talking to a command through a real pseudo-terminal."""

import os
import re

import pexpect

from tests.support import command


def start(program, *arguments, **environment):
    executable, *rest = command(program, *arguments)
    environment = os.environ | {"TERM": "xterm-256color"} | environment
    return pexpect.spawn(
        executable, rest, env=environment, encoding="utf-8", timeout=120, dimensions=(40, 100)
    )


def reply(terminal, line=None):
    """What is shown before the next prompt or the end, without its colours."""
    if line is not None:
        terminal.sendline(line)
    terminal.expect(["> ", pexpect.EOF])
    return re.sub(r"\x1b\[[\d;?]*\w", "", terminal.before)


def status(terminal):
    terminal.expect(pexpect.EOF)
    assert "Traceback" not in terminal.before
    terminal.close()
    return terminal.exitstatus
