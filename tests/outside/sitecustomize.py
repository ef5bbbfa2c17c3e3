"""Fixes the standard library's clock and random source, so that the product needs no back door."""

import datetime
import json
import os
import secrets

real_randbelow = secrets.randbelow


def fixed(name):
    with open(os.environ["FIXED_WORLD"]) as file:
        return json.load(file).get(name)


class FixedDatetime(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return cls.fromisoformat(now).astimezone(tz) if (now := fixed("now")) else super().now(tz)


def randbelow(bound):
    return real_randbelow(bound) if (draw := fixed("draw")) is None else draw % bound


datetime.datetime = FixedDatetime
secrets.randbelow = randbelow
